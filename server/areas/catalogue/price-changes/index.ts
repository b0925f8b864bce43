export { convertStorePrices } from './repricing';
export { priceChangeRoutes } from './routes';
export { applyDueChanges } from './service';
export { Percent as PercentChange, Rounding } from './schema';
