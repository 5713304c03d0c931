// All that the snippets need of Node's own types.
declare module "node:assert/strict";
