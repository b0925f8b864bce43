import { Table, TableCell, TableContainer, TableHead, TableRow } from '@mui/material';
import { createContext, use, type ReactNode } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import type { RowsProps } from '../../../schema/list/rows';
import { useIsPhone } from '../../../ui/useIsPhone';
import type { PriceList } from './cells';
import type { Product } from './edits';
import { ProductLines, type Figure } from './ProductLines';
import { useGridKeys } from './useGridKeys';

export const ShownList = createContext<PriceList | null>(null);

export function GridRows({ columns }: RowsProps): ReactNode {
  const translate = useTranslate();
  const isPhone = useIsPhone();
  const list = use(ShownList);
  const { data: products = [] } = useListContext<Product>();
  const keys = useGridKeys();
  const figures = columns as Figure[];
  if (!list) return null;
  return (
    <TableContainer>
      <Table {...keys} aria-label={list.name} sx={{ '& td, & th': isPhone ? { px: 1.25 } : {} }}>
        <TableHead>
          <TableRow>
            {!isPhone && <TableCell sx={{ width: '36%' }}>{translate('fields.product')}</TableCell>}
            <TableCell>{translate('fields.unit')}</TableCell>
            {!isPhone &&
              figures.map(({ name, label }) => (
                <TableCell key={name} align="right">
                  {label}
                </TableCell>
              ))}
            <TableCell align="right">{translate('fields.listed_price')}</TableCell>
            {figures.some(({ name }) => name === 'unit_cost') && (
              <TableCell align="right">{translate('price_grid.margin')}</TableCell>
            )}
          </TableRow>
        </TableHead>
        {products.map((product) => (
          <ProductLines key={product.id} {...{ list, product, figures }} />
        ))}
      </Table>
    </TableContainer>
  );
}
