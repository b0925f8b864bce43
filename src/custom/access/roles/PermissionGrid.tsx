import { Checkbox, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { distinct } from '../../../../domain/collections';
import { ACTIONS, PERMISSIONS, withViews, type Permission } from '../../../../domain/permissions';
import { useAccess } from '../../../providers/access';
import { permissionText } from './permissionText';

// Every role has the dashboard, and only the Super Admin adds or deletes a store, whatever a role holds.
const FOR_ROLES = PERMISSIONS.filter((name) => !/^(dashboard-|store-create|store-delete)/.test(name));

interface PermissionGridProps {
  granted: readonly Permission[];
  /** Those that have a checkbox: a role's, unless given. */
  offered?: readonly Permission[];
  /** Without it the grid is read-only. */
  onChange?: (granted: Permission[]) => void;
}

/** A checkbox for each screen group and action. Nobody can tick what they do not hold themselves. */
export function PermissionGrid({
  granted: ticks,
  offered = FOR_ROLES,
  onChange,
}: PermissionGridProps): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const granted = withViews(ticks);

  /** Create, Edit and Delete each need View: they bring it with them, and go with it. */
  function toggle(names: Permission[], isOn: boolean): void {
    const goes = (held: Permission): boolean => withViews([held]).some((name) => names.includes(name));
    onChange?.(isOn ? withViews([...granted, ...names]) : granted.filter((held) => !goes(held)));
  }

  function box(names: Permission[], label: string): ReactNode {
    const tickable = onChange ? names.filter(can) : names;
    const ticked = tickable.filter((name) => granted.includes(name)).length;
    return (
      <Checkbox
        size="small"
        checked={ticked > 0 && ticked === tickable.length}
        indeterminate={ticked > 0 && ticked < tickable.length}
        disabled={!onChange || tickable.length === 0}
        onChange={(_, isOn) => toggle(tickable, isOn)}
        slotProps={{ input: { 'aria-label': label } }}
        sx={{ p: 0.75, '&.Mui-checked': { color: 'primary.main' } }}
      />
    );
  }

  return (
    <Table
      aria-label={translate('fields.permissions')}
      sx={{
        '& td, & tbody th': { py: 0 },
        '& td, & th + th': { px: 0, width: { xs: 42, sm: 72 }, textAlign: 'center' },
        '& th + th': { px: 0.375 },
      }}
    >
      <TableHead>
        <TableRow>
          <TableCell>{translate('permissions.screen')}</TableCell>
          {ACTIONS.map((action) => (
            <TableCell key={action}>{translate(`fields.${action}`)}</TableCell>
          ))}
          {onChange && <TableCell>{translate('list.all')}</TableCell>}
        </TableRow>
      </TableHead>
      <TableBody>
        {distinct(offered.map((name) => name.split('-')[0])).map((group) => {
          const title = translate(`permissions.areas.${group}`);
          const names = offered.filter((name) => name.startsWith(`${group}-`));
          return (
            <TableRow key={group} hover={Boolean(onChange)}>
              <TableCell component="th" scope="row">
                {title}
              </TableCell>
              {ACTIONS.map((action) => {
                const name = names.find((candidate) => candidate.endsWith(action));
                return (
                  <TableCell key={action}>{name && box([name], permissionText(name, translate))}</TableCell>
                );
              })}
              {onChange && (
                <TableCell>{names.length > 1 && box(names, `${title}: ${translate('list.all')}`)}</TableCell>
              )}
            </TableRow>
          );
        })}
      </TableBody>
    </Table>
  );
}
