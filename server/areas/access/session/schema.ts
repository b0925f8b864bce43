import { z } from 'zod';
import { LIMITS } from '../../../../domain/limits';
import { isPhone } from '../../../../domain/phone';
import { anyText, Email, refusedWith } from '../../../http/fields';
import { out } from '../../../http/replies';
import { UserName } from '../accounts';
import { BusinessProfile } from '../businesses';
import { PermissionItem } from '../roles';
import { StoreProfile } from '../stores';

export const Credentials = z
  .object({ user_name: UserName, password: z.string().min(3).max(LIMITS.passwordMax) })
  .meta({ id: 'Credentials' });
export type Credentials = z.output<typeof Credentials>;

export const AccessToken = z.object({ access_token: out.text }).meta({ id: 'AccessToken' });

export const ResetRequest = z
  .object({
    email: Email.max(50),
    phone: anyText(LIMITS.personalNumber)
      .min(10)
      .refine((text) => text.length <= 11 || isPhone(text), refusedWith('invalid_format'))
      .meta({ description: '`+84 912 345 678` matches `0912345678`' }),
  })
  .meta({ id: 'ResetRequest' });
export type ResetRequest = z.output<typeof ResetRequest>;

export const User = z
  .object({
    id: out.id,
    name: out.text,
    user_name: out.text,
    email: out.text,
    store_id: out.id,
    store: StoreProfile,
    stores: z.array(StoreProfile).meta({ description: 'Every store that the account may see' }),
    businesses: z.array(BusinessProfile).meta({ description: 'Those of its stores' }),
    must_change_password: z.boolean(),
    clock_leap: z
      .object({ from: out.day, to: out.day })
      .nullable()
      .meta({ description: "Set while the server's date is far from its last one, and not confirmed" }),
    roles: z.array(z.object({ id: out.id, name: out.text, permissions: z.array(PermissionItem) })),
  })
  .meta({ id: 'User' });

export const Contract = z
  .object({
    contract_url: out.maybeText,
    terms_url: out.maybeText,
    template_url: out.maybeText,
    renewals: z.array(z.object({ months: out.count, url: out.text })),
  })
  .meta({ id: 'Contract' });

export const SignIn = z
  .object({
    id: out.id,
    name: out.text,
    user_name: out.text,
    store_name: out.text,
    ip_address: out.text,
    user_agent: out.text,
    succeeded: out.yesNo,
    created_at: out.instant,
  })
  .meta({ id: 'SignIn' });
