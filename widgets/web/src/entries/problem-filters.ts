import { mount } from "../catalog/filters";
import { provide } from "../loader";

provide("problem-filters", { mount });
