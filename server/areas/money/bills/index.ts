export * from './queries';
export { billRoute } from './route';
export { billFields, documentWithBill, expenseBill } from './rules';
export * from './schema';
