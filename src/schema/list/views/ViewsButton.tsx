import BookmarkBorder from '@mui/icons-material/BookmarkBorder';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import { useApiQuery } from '../../../providers/useApi';
import { useIsPhone } from '../../../ui/useIsPhone';
import { PanelButton } from '../PanelButton';
import { queryOf, SAVED, viewsKeyOf, withView, type ViewsProps } from './viewQuery';
import { ViewsMenu } from './ViewsMenu';

/** Names the view that is open, and leads to the others. A list that has none open asks the server for none. */
export function ViewsButton(props: ViewsProps): ReactNode {
  const { list, state } = props;
  const [held] = state;
  const translate = useTranslate();
  const access = useAccess();
  const isPhone = useIsPhone();
  const views = useApiQuery('/saved-views', { enabled: held.has(SAVED) }).data?.data;
  const open = views?.find((view) => String(view.id) === held.get(SAVED) && view.list === viewsKeyOf(list));
  const shown = (params: URLSearchParams): string => String(queryOf(list, access, params));
  const isChanged = open !== undefined && shown(withView(list, access, held, open.query)) !== shown(held);
  const name = translate('views.name');
  const text = open ? open.name + (isChanged ? ` · ${translate('views.changed')}` : '') : name;
  return (
    <PanelButton
      isQuiet
      name={name}
      text={isPhone ? undefined : text}
      icon={<BookmarkBorder />}
      isOn={open !== undefined}
    >
      {(onClose) => <ViewsMenu {...props} {...{ open, isChanged, onClose }} />}
    </PanelButton>
  );
}
