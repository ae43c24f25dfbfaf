import { page, provide } from "../loader";
import { database } from "../storage/database";
import { createStorage } from "../storage/store";

provide(
  "storage",
  createStorage((onRemoteChange) => database(page.siteId, onRemoteChange)),
);
