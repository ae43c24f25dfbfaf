import { provide } from "../loader";
import { createDialog } from "../search/dialog";

const open = createDialog();

provide("search", { mount: (button) => button.addEventListener("click", open) });
