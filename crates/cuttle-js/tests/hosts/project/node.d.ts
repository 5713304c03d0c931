// Node's own types would take longer to check than all the rest.
declare module "node:assert/strict";
