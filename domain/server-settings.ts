export const PROVIDER_MODES = ['off', 'live', 'test'] as const;
export type ProviderMode = (typeof PROVIDER_MODES)[number];

export const MAIL_SECURITIES = ['starttls', 'tls', 'none'] as const;
export type MailSecurity = (typeof MAIL_SECURITIES)[number];

/** What fixes a setting where no variable does. */
export const BY_DEMO = 'demo';
