import { z } from 'zod';
import { BY_DEMO } from '../../../../domain/server-settings';
import { anyText, clearable, refusedWith } from '../../../http/fields';
import { installationMark, MARK_HEADER } from '../../../http/installation-mark';
import { PUBLIC_ADDRESS } from '../../../http/public-address';
import { API_PREFIX } from '../../../http/register';
import { out } from '../../../http/replies';
import { type Route, writeRoute } from '../../../http/route';
import { saveSetting } from '../../../http/save-setting';
import { conflict, required } from '../../../messages/refusals';
import { message } from '../../../messages/translate';
import { isLoopback } from '../../../runtime/addresses';
import { ACCESS, FixedBy, fixedBy, knockAt, PATH, refuseIfFixed, trialRoute } from './parts';

/** A name has a certificate, and a number has none. */
function withScheme(text: string): string {
  if (text.includes('://')) return text;
  return `${/^[\d.:]+\/?$/.test(text) ? 'http' : 'https'}://${text}`;
}

function isSite(text: string): boolean {
  return /^https?:/i.test(text) && URL.canParse(text) && new URL(text).href === `${new URL(text).origin}/`;
}

const AddressInput = z.object({
  public_address: clearable(
    anyText()
      .overwrite(withScheme)
      .refine(isSite, { ...refusedWith('address_format'), abort: true })
      .refine((text) => !isLoopback(text), refusedWith('address_own_machine'))
      .transform((text) => new URL(text).origin),
  ),
});

export const AddressSettings = z
  .object({ public_address: out.maybeText, fixed_by: FixedBy })
  .meta({ id: 'AddressSettings' });

export const addressRoutes: Route[] = [
  writeRoute(
    {
      method: 'PUT',
      path: `${PATH}/address`,
      name: 'saveAddressSettings',
      summary: 'Set the address that labels and mails lead to',
      ...ACCESS,
      body: AddressInput,
      data: AddressSettings,
    },
    async (context, { services, body: { public_address = null } }) => {
      refuseIfFixed(fixedBy(services.settings, 'PUBLIC_URL'));
      await saveSetting(context, PUBLIC_ADDRESS, { public_address });
      return { public_address, fixed_by: null };
    },
  ),
  trialRoute(
    {
      path: `${PATH}/address/test`,
      name: 'testAddressSettings',
      summary: 'Whether this address, or `PUBLIC_URL`, leads from the server back to this installation',
      body: AddressInput,
    },
    async ({ services: { database, settings }, body }) => {
      if (settings.IS_DEMO) refuseIfFixed(BY_DEMO);
      const address = settings.PUBLIC_URL ?? required('public_address', body.public_address);
      const { headers } = await knockAt(new URL(`${API_PREFIX}/health`, address).href);
      if (headers.get(MARK_HEADER) !== (await installationMark(database.reader)))
        throw conflict('address_elsewhere');
      return message('address_works');
    },
  ),
];
