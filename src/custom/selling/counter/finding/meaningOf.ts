import { paymentCodeOfBars } from '../../../../../domain/barcodes';
import { findPaymentCodes } from '../../../../../domain/payment-codes';
import { fromMilli } from '../../../../../domain/quantity';
import { isSoldWhole } from '../../../../../domain/quantity-typing';
import { inWeightUnit, readScaleCode } from '../../../../../domain/scale-codes';
import type { Device, DeviceProduct } from '../../../../device';
import { unitNamed, unitsOf } from '../../../../editor/lines/line';

export interface Found {
  product: DeviceProduct;
  unit: string;
  quantity: number;
}

type Meaning = { found: Found[] } | { receipt: string } | { unweighed: DeviceProduct };

function weighed(device: Device, scanned: string): Meaning | undefined {
  const { scale_layout } = device.setup;
  const label = scale_layout && readScaleCode(scanned, scale_layout);
  const product = label?.codes.flatMap((code) => device.findByCode(code))[0];
  if (!label || !product) return undefined;
  const units = unitsOf(product).map(({ name }) => name);
  const weight = inWeightUnit(label.kilograms, units);
  if (weight) return { found: [{ product, ...weight }] };
  // A scale also measures out litres and metres, but 0.35 of a box is a wrong code.
  return isSoldWhole(product.unit)
    ? { unweighed: product }
    : { found: [{ product, unit: product.unit, quantity: fromMilli(label.kilograms) }] };
}

/** A product's own code comes before any other reading. */
export function meaningOf(device: Device, code: string): Meaning {
  const found = device.findByCode(code).map((product) => ({
    product,
    unit: unitNamed(product, product.matched_unit ?? null).name,
    quantity: 1,
  }));
  if (found.length > 0) return { found };
  const receipt = paymentCodeOfBars(code) ?? findPaymentCodes(code)[0]?.code;
  return receipt ? { receipt } : (weighed(device, code) ?? { found });
}
