import { z } from 'zod';
import { PROVIDER_MODES } from '../../../../domain/server-settings';
import { lockInstallation } from '../../../db/installation';
import type { Db } from '../../../db/types';
import type { Author } from '../../../http/audit';
import { type Route, writeRoute } from '../../../http/route';
import { saveSetting } from '../../../http/save-setting';
import { conflict } from '../../../messages/refusals';
import { message } from '../../../messages/translate';
import { kindByVariables, type Provider, providerUse, SEPAY, VIETTEL } from '../../../runtime/providers';
import type { Settings } from '../../../runtime/settings';
import { readSetting } from '../../../runtime/stored-settings';
import { LOGIN_PATH } from '../../../viettel/protocol';
import { changeFeedKind, resumeFeeds } from '../../money';
import { changeInvoicingKind, resumeInvoicing } from '../../tax';
import { ACCESS, FixedBy, fixedBy, knockAt, PATH, refuseIfFixed, trialRoute } from './parts';

const GATEWAY_FAILURES = [502, 503, 504];
const mode = z.enum(PROVIDER_MODES);

export const ProviderSettings = z
  .object({
    mode,
    fixed_by: FixedBy,
    kind_fixed_by: FixedBy.meta({ description: 'The variable that chooses between `live` and `test`' }),
  })
  .meta({ id: 'ProviderSettings' });

export async function loadProvider(
  db: Db,
  settings: Settings,
  provider: Provider,
): Promise<z.input<typeof ProviderSettings>> {
  return {
    mode: (await providerUse(db, settings, provider)).mode,
    fixed_by: fixedBy(settings, provider.variable),
    kind_fixed_by: provider.testVariable ? fixedBy(settings, provider.testVariable) : null,
  };
}

interface Switch {
  path: string;
  name: string;
  /** Answers without an account, if only with a refusal. */
  door: string;
  changeKind(author: Author, toTest: boolean, isConfirmed: boolean): Promise<void>;
  /** Makes due what failed while the provider was off. */
  resume(db: Db): Promise<void>;
}

function routesOf(provider: Provider, { path, name, door, changeKind, resume }: Switch): Route[] {
  const { setting, variable } = provider;
  return [
    writeRoute(
      {
        method: 'PUT',
        path: `${PATH}/${path}`,
        name: `save${name}Settings`,
        summary: `Switch ${setting.label} off, or on for live or test accounts`,
        ...ACCESS,
        body: z.object({
          mode,
          confirm: z.boolean().optional().meta({ description: 'Accepts what a 422 under `confirm` said' }),
        }),
        data: ProviderSettings,
      },
      async (context, { services: { settings }, body }) => {
        const { db } = context;
        refuseIfFixed(fixedBy(settings, variable));
        await lockInstallation(db);
        // Whatever a store is doing with the provider commits first.
        await db.selectFrom('businesses').select('id').orderBy('id').forNoKeyUpdate().execute();
        const before = (await readSetting(db, setting)).value;
        const fixedKind = kindByVariables(settings, provider);
        const is_on = body.mode !== 'off';
        const is_test = is_on ? body.mode === 'test' : before.is_test;
        if (is_on && is_test !== (fixedKind ?? is_test)) throw conflict('setting_fixed');
        if (is_test !== before.is_test) await changeKind(context, is_test, body.confirm ?? false);
        if (is_on && !before.is_on) await resume(db);
        await saveSetting(context, setting, { is_on, is_test });
        return loadProvider(db, settings, provider);
      },
    ),
    trialRoute(
      {
        path: `${PATH}/${path}/test`,
        name: `test${name}Settings`,
        summary: `Whether this server reaches ${setting.label}. No account is used`,
        body: z.object({ mode }),
      },
      async ({ services: { settings }, body }) => {
        const url = settings[variable] ?? provider.addressOf(settings, body.mode === 'test');
        const { status } = await knockAt(url.replace(/\/+$/, '') + door);
        if (GATEWAY_FAILURES.includes(status)) throw conflict('host_silent', { host: new URL(url).host });
        return message('provider_answers', { name: setting.label });
      },
    ),
  ];
}

export const providerRoutes: Route[] = [
  ...routesOf(VIETTEL, {
    path: 'invoicing',
    name: 'Invoicing',
    door: LOGIN_PATH,
    changeKind: changeInvoicingKind,
    resume: resumeInvoicing,
  }),
  ...routesOf(SEPAY, {
    path: 'bank-feed',
    name: 'Feed',
    door: '/v2/bank-accounts',
    changeKind: changeFeedKind,
    resume: resumeFeeds,
  }),
];
