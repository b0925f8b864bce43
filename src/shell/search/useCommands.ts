import Add from '@mui/icons-material/Add';
import DarkModeOutlined from '@mui/icons-material/DarkModeOutlined';
import LightModeOutlined from '@mui/icons-material/LightModeOutlined';
import Logout from '@mui/icons-material/Logout';
import PersonOutlined from '@mui/icons-material/PersonOutlined';
import StorefrontOutlined from '@mui/icons-material/StorefrontOutlined';
import Translate from '@mui/icons-material/Translate';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { useTheme as useMuiTheme } from '@mui/material';
import { useLocales, useLocaleState, useTheme, useTranslate, type TranslateFunction } from 'react-admin';
import { IMPORT_PATH, subjectsOf } from '../../custom/operations/import/subjects';
import { listPath } from '../../editor/links/listPath';
import { DOCUMENT_SCREENS, OWN_ORDER_SCREENS } from '../../kinds';
import { useAccess, type Access } from '../../providers/access';
import { editorPath } from '../../schema/editors';
import { NEW_RECORD } from '../../schema/pages';
import { listTextOf } from '../../schema/texts';
import { useInShownStore, useListedStore, useShownStoreId } from '../../ui/shownStore';
import { menuOf, type MenuItem } from '../menu';
import { pages, resources } from '../registry';
import { canOpen } from '../routeAccess';
import type { Hit } from './hits';
import { settingHits } from './settings';

const ACTIONS = 'search.actions';

/** The lists whose new record is offered at once, each with what people call making one. */
const USUAL: Record<string, string> = {
  [DOCUMENT_SCREENS.order.listPath]: 'shortcuts.sell',
  [OWN_ORDER_SCREENS.listPath]: 'shortcuts.sell',
  [DOCUMENT_SCREENS.receipt_voucher.listPath]: 'search.words.collect',
  [DOCUMENT_SCREENS.payment_voucher.listPath]: 'search.words.pay',
  [DOCUMENT_SCREENS.stock_in.listPath]: 'shortcuts.stock_in',
  [DOCUMENT_SCREENS.check_sheet.listPath]: 'shortcuts.stock_check',
  '/agents': 'fields.create',
  '/products/simple': 'fields.create',
};

const MY_ACCOUNT: MenuItem = { label: 'shell.user_menu', path: '/my-account', icon: PersonOutlined };

function screenHits(items: MenuItem[], translate: TranslateFunction, above: MenuItem[] = []): Hit[] {
  return items.flatMap((item) => {
    const { label, path, children = [] } = item;
    if (!path) return screenHits(children, translate, [...above, item]);
    const details = above.map((group) => translate(group.label));
    return { group: 'search.screens', icon: (above[0] ?? item).icon, title: translate(label), details, path };
  });
}

/** The button that adds a record, of each list that has one. */
function newRecordHits(
  access: Access,
  translate: TranslateFunction,
  inStore: (path: string) => string,
): Hit[] {
  const placeOf = (path: string): number => [...Object.keys(USUAL), path].indexOf(path);
  return resources
    .filter(({ area }) => access.can(`${area}-create`))
    .flatMap(({ lists }) => lists)
    .filter((list) => list.create && canOpen(pages, list.path, access) && (list.canCreate?.(access) ?? true))
    .toSorted((a, b) => placeOf(a.path) - placeOf(b.path))
    .map((list) => {
      const [path, usual] = [editorPath(list.create), USUAL[list.path]];
      const words = [
        usual && translate(usual),
        translate('search.words.create'),
        listTextOf(list, 'name', translate),
      ];
      return {
        group: ACTIONS,
        icon: Add,
        title: listTextOf(list, 'create', translate),
        details: [],
        words: words.join(' '),
        isUsual: usual !== undefined,
        path: path ? inStore(path) : listPath(list.path, { [NEW_RECORD]: 1 }),
      };
    });
}

function importHits(access: Access, translate: TranslateFunction): Hit[] {
  return subjectsOf(access).map(({ value, area }) => ({
    group: ACTIONS,
    icon: UploadFileOutlined,
    title: translate('import.name'),
    details: [translate(`fields.${area}`)],
    words: translate('search.words.import'),
    path: listPath(IMPORT_PATH, { subject: value }),
  }));
}

interface Effects {
  switchStore: (id: number | undefined) => void;
  onDone: () => void;
}

function useSwitchHits({ switchStore, onDone }: Effects): Hit[] {
  const translate = useTranslate();
  const { stores } = useAccess().user;
  const shownId = useShownStoreId();
  const [, setTheme] = useTheme();
  const isDark = useMuiTheme().palette.mode === 'dark';
  const [language, setLanguage] = useLocaleState();
  const closing = (act: () => void) => () => {
    act();
    onDone();
  };
  const otherStores =
    stores.length > 1 ? [{ id: undefined, name: translate('fields.all_stores') }, ...stores] : [];
  return [
    ...otherStores
      .filter(({ id }) => (id ?? 'all') !== shownId)
      .map(({ id, name }) => ({
        icon: StorefrontOutlined,
        title: translate('shell.stores.switch'),
        details: [name],
        run: () => switchStore(id),
      })),
    {
      icon: isDark ? LightModeOutlined : DarkModeOutlined,
      title: translate(isDark ? 'shell.light_mode' : 'shell.dark_mode'),
      details: [],
      words: translate('search.words.theme'),
      run: closing(() => setTheme(isDark ? 'light' : 'dark')),
    },
    ...useLocales()
      .filter(({ locale }) => locale !== language)
      .map(({ locale, name }) => ({
        icon: Translate,
        title: translate('shell.language'),
        details: [name],
        run: closing(() => setLanguage(locale)),
      })),
    { icon: Logout, title: translate('auth.sign_out'), details: [], path: '/logout' },
  ].map((hit) => ({ ...hit, group: ACTIONS }));
}

/** The screens, actions and settings that this user has. */
export function useCommands(effects: Effects): Hit[] {
  const translate = useTranslate();
  const access = useAccess();
  return [
    ...screenHits([...menuOf(pages, access), MY_ACCOUNT], translate),
    ...newRecordHits(access, translate, useInShownStore()),
    ...importHits(access, translate),
    ...useSwitchHits(effects),
    ...settingHits(access, translate, useListedStore()),
  ].map((hit) => ({ ...hit, isCommand: true }));
}
