export * from './containers';
export * from './goods';
export * from './issuer';
export * from './parts';
export * from './reports';
export * from './routes';
export * from './payment-request';
