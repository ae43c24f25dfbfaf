import { provide } from "../loader";
import { mount } from "../progress/page";

provide("progress-page", { mount });
