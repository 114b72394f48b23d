export { RosterIndex as Directory } from "./roster-index.js";
