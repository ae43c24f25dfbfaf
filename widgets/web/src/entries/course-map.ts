import { mount } from "../catalog/map";
import { provide } from "../loader";

provide("course-map", { mount });
