import { loadModule, provide } from "../loader";
import { PREFIX } from "../progress/records";
import { progress } from "../progress/store";
import { showTrouble } from "../progress/trouble";

provide("progress", progress);

loadModule("storage").then((storage) => {
  storage.onTrouble((trouble) => showTrouble(progress, trouble));
  storage.onChange((keys, remote) => {
    if (keys.some((key) => key.startsWith(PREFIX))) {
      document.dispatchEvent(new CustomEvent("pb:progress", { detail: { remote } }));
    }
  });
});
