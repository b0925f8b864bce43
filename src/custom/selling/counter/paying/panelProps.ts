import type { Device } from '../../../../device';
import type { PricedBasket } from '../basket/pricedBasket';
import type { BasketKeeper } from '../basket/useBaskets';
import type { Paying } from './usePaying';

export interface PayPanelProps {
  device: Device;
  keeper: BasketKeeper;
  priced: PricedBasket;
  paying: Paying;
  isTouch: boolean;
  /** Where the panel has taken the place of the goods. */
  onBack?: () => void;
}
