import { resolve } from 'node:path';
import { z } from 'zod';
import { LIMITS } from '../../domain/limits';
import { ESCAPED_PASSWORD, hasWholePassword, isOwnMachine } from './addresses';
import { StartUpError } from './start-up-error';

const ONE_OR_MORE = 'a whole number, 1 or more';
const ZERO_OR_MORE = 'a whole number, 0 or more';
const SMTP_ADDRESS = 'an smtp:// or smtps:// address';
const count = z.coerce.number(ZERO_OR_MORE).int(ZERO_OR_MORE).min(0, ZERO_OR_MORE);
const webAddress = z.url({ protocol: /^https?$/, error: 'an http or https address', abort: true });
const link = webAddress.optional();
const providerAddress = webAddress
  .refine((text) => /^https/i.test(text) || isOwnMachine(text), 'an https address, since passwords go there')
  .optional();

const Environment = z.object({
  PORT: z.coerce
    .number('a port number')
    .int('a port number')
    .min(0, 'a port number')
    .max(65_535, 'a port number')
    .default(3000),
  HOST: z.string().optional(),
  DATA_DIR: z
    .string()
    .default('data')
    .transform((path) => resolve(path)),
  BACKUP_DIR: z
    .string()
    .transform((path) => resolve(path))
    .optional(),
  BACKUP_KEEP: z.coerce.number(ONE_OR_MORE).int(ONE_OR_MORE).min(1, ONE_OR_MORE).default(7),
  BACKUP_KEEP_WEEKS: count.default(4),
  BACKUP_KEEP_MONTHS: count.default(12),
  BACKUP_DAILY: z.stringbool('1 or 0').default(true),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'a postgres:// address')
    .refine(hasWholePassword, ESCAPED_PASSWORD)
    .optional(),
  SECRET_KEY: z.string().min(16, 'at least 16 characters long').optional(),
  ADMIN_PASSWORD: z
    .string()
    .refine(
      (text) => text.length >= LIMITS.passwordMin && text.length <= LIMITS.passwordMax,
      `${LIMITS.passwordMin} to ${LIMITS.passwordMax} characters long`,
    )
    .optional(),
  SMTP_URL: z
    .string()
    .regex(/^smtps?:\/\//i, SMTP_ADDRESS)
    .refine((text) => hasWholePassword(text) && !/%(?![\da-f]{2})/i.test(text), ESCAPED_PASSWORD)
    .pipe(z.url({ hostname: /./, error: SMTP_ADDRESS }))
    .optional(),
  MAIL_FROM: z.string().optional(),
  TRUST_PROXY: z
    .string()
    .transform((text) => text.split(',').map((entry) => entry.trim()))
    .pipe(
      z.array(
        z.union(
          [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.literal('loopback')],
          'a list of addresses, ranges or "loopback"',
        ),
      ),
    )
    .optional(),
  LOG_LEVEL: z.enum(['silent', 'error', 'warn', 'info'], 'silent, error, warn or info').default('warn'),
  VIETTEL_BASE_URL: providerAddress,
  SAMPLE_INVOICES: z.stringbool('1 or 0').optional(),
  SEPAY_BASE_URL: providerAddress,
  SEPAY_CALLS_PER_SECOND: z.coerce.number(ONE_OR_MORE).int(ONE_OR_MORE).min(1, ONE_OR_MORE).default(2),
  SAMPLE_TRANSFERS: z.stringbool('1 or 0').default(false),
  PUBLIC_URL: link,
  RENEWAL_URL_3_MONTHS: link,
  RENEWAL_URL_6_MONTHS: link,
  RENEWAL_URL_1_YEAR: link,
  RENEWAL_URL_5_YEARS: link,
  CONTRACT_TERMS_URL: link,
  CONTRACT_TEMPLATE_URL: link,
});

/** No variable sets these. */
const BUILT_IN = {
  IS_DEMO: false,
  /** Called only once the Super Admin has switched that provider on, or tests it. */
  PROVIDER_ADDRESSES: {
    viettel: 'https://api-vinvoice.viettel.vn',
    sepay: 'https://userapi.sepay.vn',
    sepayTest: 'https://userapi-sandbox.sepay.vn',
  },
};

export type Settings = z.output<typeof Environment> & typeof BUILT_IN;

export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).filter(([, value]) => value);
  const result = Environment.safeParse(Object.fromEntries(given));
  if (result.success) return { ...result.data, ...BUILT_IN };
  const [issue] = result.error.issues;
  throw new StartUpError(`${String(issue?.path[0])} must be ${issue?.message}.`);
}
