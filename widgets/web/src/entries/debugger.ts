import { mountLesson } from "../debugger/lesson";
import { debugCode } from "../debugger/own-code";
import { provide } from "../loader";

const api = { mount: mountLesson, debugCode };

declare module "../loader" {
  interface Modules {
    debugger: typeof api;
  }
}

provide("debugger", api);
