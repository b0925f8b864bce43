/** How long goods may lie unsold before they count as dead stock. */
export const DEAD_STOCK_DAYS = 90;
