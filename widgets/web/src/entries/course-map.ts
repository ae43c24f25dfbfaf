import { provide } from "../loader";
import { mount } from "../catalog/map";

provide("course-map", { mount });
