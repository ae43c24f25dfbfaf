import { provide } from "../loader";
import { mount } from "../review/page";

provide("review", { mount });
