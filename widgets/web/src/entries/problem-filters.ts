import { provide } from "../loader";
import { mount } from "../catalog/filters";

provide("problem-filters", { mount });
