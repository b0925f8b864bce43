import QrCodeScanner from '@mui/icons-material/QrCodeScanner';
import { Box, Card, useMediaQuery } from '@mui/material';
import { useCallback, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { EmptyState } from '../../../ui/states';
import { ProductBar } from '../products/ProductBar';
import { useProducts, type ProductSource } from '../products/source';
import { KEYS } from '../shortcuts';
import { demandOf } from './line';
import { LinePager } from './LinePager';
import { LineCards, LineTable } from './LineRows';
import type { Line, LineLayout, Product } from './types';
import { useLineFocus } from './useLineFocus';
import type { Lines } from './useLines';

interface LineEditorProps<L extends Line, P extends Product> {
  lines: Lines<L>;
  layout: LineLayout<L, P>;
  /** Without one, lines can be changed and removed but not added. */
  source?: ProductSource<L, P>;
  readOnly: boolean;
}

// A line that is scrolled to must clear the product box above it and the buttons below.
const CLEARANCE = { '& [data-line], & [data-line] input': { scrollMargin: '130px 0 110px' } };

/** The lines of any document: a box to add them, and a table, or cards on a narrow screen, to change them. */
export function LineEditor<L extends Line, P extends Product>(props: LineEditorProps<L, P>): ReactNode {
  const { lines, layout, readOnly } = props;
  const { all, remove, goTo } = lines;
  const source = readOnly ? undefined : props.source;
  const translate = useTranslate();
  const isNarrow = useMediaQuery((theme) => theme.breakpoints.down('md'), { noSsr: true });
  const { root, page, shown, setPage, onKeyDown } = useLineFocus(lines);
  const ids = [...new Set(shown.map((line) => line.product_id))];
  const { data } = useProducts(source, { ids, per_page: ids.length }, ids.length > 0);
  const asked = demandOf(all);

  const onRemove = useCallback(
    (key: string) => {
      remove(key);
      // On a touch screen, focus in the box would bring up the keyboard.
      if (!isNarrow) goTo({});
    },
    [remove, goTo, isNarrow],
  );
  const rows = shown.map((line) => ({
    line,
    layout,
    readOnly,
    onRemove,
    onChange: lines.change,
    product: data?.data.find(({ id }) => id === line.product_id),
    problems: lines.problemsOf(line),
    asked: asked.get(line.product_id) ?? 0,
    isLatest: line.key === (lines.spot?.key ?? all.at(-1)?.key),
  }));
  const Rows = isNarrow ? LineCards : LineTable;

  return (
    <Card ref={root} sx={{ overflow: 'visible', ...CLEARANCE }}>
      {source && <ProductBar {...{ lines, source, layout }} isTouch={isNarrow} />}
      {all.length === 0 ? (
        <EmptyState
          icon={<QrCodeScanner />}
          title={translate('lines.empty')}
          hint={translate(isNarrow ? 'lines.empty_touch' : 'lines.empty_keys', KEYS)}
        />
      ) : (
        <Box onKeyDown={onKeyDown} sx={{ overflowX: 'auto', borderRadius: source ? '0 0 12px 12px' : 1.5 }}>
          <Rows {...{ rows, layout, readOnly }} />
        </Box>
      )}
      <LinePager count={all.length} page={page} onChange={setPage} />
    </Card>
  );
}
