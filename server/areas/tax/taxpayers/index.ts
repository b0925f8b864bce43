export * from './former-households';
export * from './taxpayer';
