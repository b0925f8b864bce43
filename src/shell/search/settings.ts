import Tune from '@mui/icons-material/Tune';
import type { TranslateFunction } from 'react-admin';
import { FEATURES } from '../../../domain/features';
import { stores } from '../../resources/stores';
import { passes, type Access, type Gate } from '../../providers/access';
import { isOwner, isVisible } from '../../schema/fieldRules';
import { isForm } from '../../schema/editors';
import { labelKey } from '../../ui/useFieldLabel';
import { pages } from '../registry';
import { canOpen } from '../routeAccess';
import type { Hit } from './hits';

/** The locale key of a label, a heading or a button. */
type Setting = string | (Gate & { label: string });

interface Place extends Gate {
  path: string;
  /** A locale key. */
  title: string;
  settings: Setting[];
}

const updatesStore = ({ can }: Access): boolean => can('store-update');

/** The settings that are not in the store's declared form. */
const PLACES: Place[] = [
  {
    path: '/settings/features',
    title: 'fields.features',
    visible: isOwner,
    settings: FEATURES.map((feature) => `fields.feature_${feature}`),
  },
  {
    path: '/settings/business',
    title: 'fields.business',
    visible: isOwner,
    settings: [
      'fields.business_kind',
      'fields.max_stores',
      { label: 'fields.refuses_overdue', feature: 'due_dates' },
    ],
  },
  {
    path: '/settings/counter',
    title: 'counter.settings.name',
    settings: [
      'fields.favourite_ids',
      { label: 'fields.sells_short', visible: updatesStore },
      { label: 'fields.invoices_counter', visible: updatesStore, feature: 'e_invoices' },
      { label: 'fields.scale_layout', visible: updatesStore },
    ],
  },
  {
    path: '/server-settings',
    title: 'fields.server_settings',
    settings: [
      'server_settings.phones.title',
      'fields.feature_e_invoices',
      'fields.bank_feed',
      'server_settings.mail.title',
      'fields.public_address',
    ],
  },
  { path: '/backups', title: 'backups.name', settings: ['backups.second'] },
  { path: '/my-account', title: 'shell.user_menu', settings: ['my_account.change_password'] },
];

function hitOf(title: string, details: string[], path: string): Hit {
  return { group: 'menu.settings', icon: Tune, title, details, path, reveal: title };
}

function storeHits(access: Access, translate: TranslateFunction, storeId: number): Hit[] {
  const [list] = stores.lists;
  if (!list || !isForm(list.edit) || !updatesStore(access)) return [];
  const trail = [translate('fields.store')];
  return list.edit.sections
    .filter((section) => !section.shownWhen && passes(section, access))
    .flatMap(({ title, fields }) =>
      fields.flatMap((name) => {
        if (typeof name !== 'string') return [];
        const field = stores.fields[name];
        if (field && (field.readOnly || !isVisible(name, field, access))) return [];
        const label = translate(field?.label ?? labelKey(translate, stores.name, name));
        return hitOf(label, title ? [translate(title)] : trail, `/${stores.name}/${storeId}`);
      }),
    );
}

/** Each single setting that the user can reach. */
export function settingHits(access: Access, translate: TranslateFunction, storeId: number): Hit[] {
  const elsewhere = PLACES.filter(
    (place) => passes(place, access) && canOpen(pages, place.path, access),
  ).flatMap(({ path, title, settings }) =>
    settings
      .map((setting) => (typeof setting === 'string' ? { label: setting } : setting))
      .filter((setting) => passes(setting, access))
      .map(({ label }) => hitOf(translate(label), [translate(title)], path)),
  );
  return [...elsewhere, ...storeHits(access, translate, storeId)];
}
