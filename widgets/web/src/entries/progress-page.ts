import { mount } from "../dashboard/page";
import { provide } from "../loader";

provide("progress-page", { mount });
