/** JSON, which `scripts/epsg-table.js` writes at install and build time. */
declare const table: string;
export default table;
