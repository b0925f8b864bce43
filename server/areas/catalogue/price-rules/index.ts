export { hasPriceRules, loadPriceRules, type RulesInForce, type Sale } from './in-force';
export { priceRuleModules } from './routes';
