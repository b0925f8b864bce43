import type { ReactNode } from 'react';
import { today } from '../../../../domain/dates';
import { stateOn } from '../../../../domain/price-rules';
import type { Schemas } from '../../../providers/apiTypes';
import { choice } from '../../../schema/fields';
import { FieldValue } from '../../../schema/list/FieldValue';
import { RULE_STATE_CHOICES } from '../../../ui/choices';

export type PriceList = Schemas['PriceListHead'];

export function stateOf(list: PriceList): ReactNode {
  return <FieldValue field={choice(RULE_STATE_CHOICES)} value={stateOn(list, today())} />;
}
