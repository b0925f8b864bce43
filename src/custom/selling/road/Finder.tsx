import Search from '@mui/icons-material/Search';
import { List, ListItem, ListItemButton, ListItemText, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslate } from 'react-admin';
import { TextBox } from '../../../ui/inputs/TextBox';

interface FinderProps<Item> {
  label: string;
  find: (text: string) => Item[];
  detailOf: (item: Item) => string;
  /** Lists the first ones before anything is typed. */
  isOpen: boolean;
  onPick: (item: Item) => void;
}

/** A search of the device's copy, with its results under it for a thumb. */
export function Finder<Item extends { id: number; name: string }>(props: FinderProps<Item>): ReactNode {
  const { label, find, detailOf, isOpen, onPick } = props;
  const translate = useTranslate();
  const [text, setText] = useState('');
  const found = text || isOpen ? find(text) : undefined;

  function pick(item: Item): void {
    setText('');
    onPick(item);
  }

  return (
    <div>
      <TextBox
        type="search"
        ariaLabel={label}
        placeholder={label}
        start={<Search fontSize="small" />}
        value={text}
        onChange={setText}
        onKeyDown={({ key }) => key === 'Enter' && text && found?.[0] && pick(found[0])}
      />
      {found?.length === 0 && (
        <Typography color="textSecondary" sx={{ mt: 1.5 }}>
          {translate('messages.no_data')}
        </Typography>
      )}
      <List disablePadding>
        {found?.map((item) => (
          <ListItem key={item.id} disablePadding divider>
            <ListItemButton onClick={() => pick(item)} sx={{ px: 1 }}>
              <ListItemText primary={item.name} secondary={detailOf(item)} />
            </ListItemButton>
          </ListItem>
        ))}
      </List>
    </div>
  );
}
