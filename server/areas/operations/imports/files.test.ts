import { CFB } from '@e965/xlsx';
import { zipSync } from 'fflate';
import { describe } from 'vitest';
import { LIMITS } from '../../../../domain/limits';
import { expect, expectInvalid, expectRefused, formOf, ok, test } from '../../../testing';
import { savedAs, STYLE, upload, workbook, workbookFiles } from '../../../testing/workbooks';

const HEADER = ['Mã hàng', 'Tên hàng', 'ĐVT', 'Giá bán', 'Giá vốn', 'Tồn kho'];
const RICE = ['007', 'Gạo tám thơm', 'Kg', 32_000, 25_000, 13.75];
const FRIDGE = ['TL1', 'Tủ lạnh', 'Cái', 1_500_000, 1_200_000, 2];
const ROWS = [HEADER, RICE, FRIDGE];
const RIGHT = [
  ['007', 'Gạo tám thơm', 'Kg', 32_000, 13.75, 343_750],
  ['TL1', 'Tủ lạnh', 'Cái', 1_500_000, 2, 2_400_000],
];

const csv = (rows, separator = ',') => rows.map((row) => `${row.join(separator)}\n`).join('');
const withNumbers = (rice, fridge) => [
  HEADER,
  [...RICE.slice(0, 3), ...rice],
  [...FRIDGE.slice(0, 3), ...fridge],
];
const xlsx = (rows) => workbook([{ rows }]);

/** Windows-1258 has few letters with a tone, and writes the others as a letter and a mark. */
function windows1258(text: string): Buffer {
  const characters = new TextDecoder('windows-1258').decode(
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
  );
  const split = (letter: string) => {
    const tone = /[\u0300\u0301\u0303\u0309\u0323]/.exec(letter.normalize('NFD'))[0];
    return [letter.normalize('NFD').replace(tone, '').normalize('NFC'), tone];
  };
  const letters = Array.from(text).flatMap((letter) =>
    characters.includes(letter) ? letter : split(letter),
  );
  return Buffer.from(letters.map((letter) => characters.indexOf(letter)));
}

async function catalogue({ api }) {
  const products = await ok(api.get('/products', { sort_by: 'code', sort_direction: 'asc' }));
  return products.map((p) => [p.code, p.name, p.unit, p.price, p.stock_quantity, p.stock_value]);
}

async function badRows({ api }, file, fields?: object) {
  const { status, body } = await upload(api, '/products', file, fields);
  expect(status, JSON.stringify(body)).toBe(422);
  return Object.fromEntries(body.rows.map(({ row, message }) => [row, message]));
}

describe('files as people save them', () => {
  const titled = [
    ['CỬA HÀNG MINH ANH, HUẾ'],
    ['Danh sách hàng hóa'],
    [],
    HEADER,
    [],
    RICE,
    ['', '', ''],
    FRIDGE,
  ];
  const FORMS = {
    commas: csv(ROWS),
    'semicolons under a title with commas': csv(titled, ';'),
    tabs: csv(ROWS, '\t'),
    "Excel's separator hint": `sep=;\r\n${csv(ROWS, ';')}`,
    'a separator after every row': csv(ROWS.map((row) => [...row, ''])),
    'spaces around quoted cells': csv(ROWS.map((row) => row.map((cell) => ` "${cell}" `))),
    'UTF-16 without its mark': Buffer.from(csv(ROWS), 'utf16le'),
    'an old .xls': savedAs('biff8', ROWS),
    'Excel 2003 XML': savedAs('xlml', ROWS),
    'a web page that is named .xls': `<html><table>${withNumbers(
      ['32.000', '25.000', '13,75'],
      FRIDGE.slice(3),
    )
      .map((row) => `<tr><td>${row.join('</td><td>').replace('á', '&#225;')}</td></tr>`)
      .join('')}</table></html>`,
    'xlsx with letters written as numbers': xlsx([
      HEADER,
      RICE.with(1, ['t="str"', '<v>G&#7841;o t&#xE1;m thơm</v>']),
      FRIDGE,
    ]),
    'a BOM and CRLF': `\ufeff${csv(ROWS).replaceAll('\n', '\r\n')}`,
    'UTF-16': Buffer.from(`\ufeff${csv(ROWS, '\t')}`, 'utf16le'),
    'big-endian UTF-16': Buffer.from(`\ufeff${csv(ROWS)}`, 'utf16le').swap16(),
    'Windows-1258': windows1258(csv(ROWS)),
    'decomposed letters': csv(ROWS).normalize('NFD'),
    'other header case and marks': csv([
      HEADER.map((heading) => ` ${heading.toUpperCase()} (*)`),
      RICE,
      FRIDGE,
    ]),
    'another column order': csv(ROWS.map((row) => row.toReversed())),
    'a code kept as a formula': csv(ROWS).replace('007', '="007"'),
    'Vietnamese numbers': csv(
      withNumbers(['32.000', '25.000', '13,75'], ['1.500.000', '1.200.000', '2']),
      ';',
    ),
    'English numbers with a currency': csv(
      withNumbers(['32,000 đ', '25,000đ', '13.75'], ['1,500,000 đ', '1 200 000 VND', '2.00']),
      ';',
    ),
    'exponents and full-width digits': csv(
      withNumbers(['3.2000E+04', '２５０００', '1.375E+01'], FRIDGE.slice(3)),
    ),
    'a totals row and a signature': csv([
      ...ROWS,
      ['Tổng cộng', '', '', '', '', 15.75],
      ['', 'Người lập biểu'],
    ]),
    'a totals row without a label': csv([...ROWS, ['', '', '', '', '', 15.75]]),
    'a totals row with a count': csv([...ROWS, ['Tổng:', '2 mặt hàng', '', 1_532_000, '', 15.75]]),
    'a totals row in other words': csv([...ROWS, ['', 'Tổng tồn kho', '', 1_532_000, '', 15.75]]),
    'signatures without a totals row': csv(
      [
        ...ROWS,
        ['', 'Huế, ngày 25 tháng 12 năm 2026'],
        ['Người lập biểu', 'Kế toán trưởng'],
        ['', '(Ký, họ tên)'],
        ['', 'Lê Thị Hoa'],
      ],
      ';',
    ),
    'lettered columns': csv([HEADER, ['A', 'B', 'C', 1, 2, 3], RICE, FRIDGE]),
    'numbered columns': xlsx([HEADER, ['(1)', '(2)', -3, -4, -5, '(6)=(4)x(5)'], RICE, FRIDGE]),
    'a repeated header': csv([HEADER, RICE, HEADER, FRIDGE]),
    'rows numbered in advance': csv([['STT', ...HEADER], [1, ...RICE], [2, ...FRIDGE], [3]]),
    xlsx: xlsx(ROWS),
    'xlsx with titles and empty rows': xlsx(titled),
    'xlsx as KiotViet writes it': workbook([{ rows: ROWS }], { asKiotViet: true }),
    'xlsx behind hidden and other sheets': workbook([
      {
        hidden: true,
        rows: [
          [...HEADER, 'Mã vạch'],
          ['CU', 'Hàng cũ', 'Cái', 1],
        ],
      },
      { rows: [['Hướng dẫn'], ['Điền vào trang sau']] },
      { rows: ROWS },
    ]),
    "xlsx with formulas' stored values and formats": xlsx([
      HEADER,
      [
        ['t="str"', '<f>"00"&amp;7</f><v>007</v>'],
        ['t="inlineStr"', '<is><r><t>Gạo </t></r><r><t>tám thơm</t></r></is>'],
        'Kg',
        ['', '<f>E2*1.28</f><v>32000.000000000004</v>'],
        [`s="${STYLE.money}"`, '<v>25000</v>'],
        13.75,
      ],
      FRIDGE,
    ]),
  };

  test.for(Object.keys(FORMS))('%s', async (form, { shop }) => {
    const { created, totals } = await ok(upload(shop.api, '/products', FORMS[form]));
    expect({ created, totals }).toEqual({
      created: 2,
      totals: { stock_quantity: 15.75, stock_value: 2_743_750 },
    });
    expect(await catalogue(shop)).toEqual(RIGHT);
  });

  test('a merged category or unit holds for all its rows, and a merged stock for one', async ({ shop }) => {
    const rows = [
      ['Nhóm hàng', 'Tên', 'ĐVT', 'Giá', 'Tồn'],
      ['Bia', 'Huda', 'Lon', 9_000, 5],
      [null, 'Larue', null, 8_000],
      [null, 'Muối', 'Gói', 5_000],
    ];
    const merges = ['A2:A3', 'C2:C3', 'E2:E3'].map((range) => `<mergeCell ref="${range}"/>`).join('');
    await ok(
      upload(shop.api, '/products', workbook([{ rows, after: `<mergeCells>${merges}</mergeCells>` }])),
    );
    expect(await ok(shop.api.get('/products', { sort_by: 'name', sort_direction: 'asc' }))).toMatchObject([
      { category: { name: 'Bia' }, unit: 'Lon', stock_quantity: 5 },
      { category: { name: 'Bia' }, unit: 'Lon', stock_quantity: 0 },
      { category: null, unit: 'Gói' },
    ]);
  });

  test('a percent and a padded code mean what Excel shows', async ({ shop }) => {
    const row = [
      [`s="${STYLE.padded}"`, '<v>42</v>'],
      'Bia 🍺',
      9_000,
      [`s="${STYLE.percent}"`, '<v>0.08</v>'],
      8934567890123,
    ];
    await ok(upload(shop.api, '/products', xlsx([['Mã', 'Tên', 'Giá', 'VAT', 'Mã vạch'], row])));
    expect(await ok(shop.api.get('/products'))).toMatchObject([
      { code: '00042', name: 'Bia 🍺', vat: 8, barcode: '8934567890123' },
    ]);
  });

  test.for(['&quot;SP&quot;000', '\\S\\P000'])(
    'a code in the format %s keeps its letters',
    async (format, { shop }) => {
      const parts = workbookFiles([
        { rows: [HEADER, [[`s="${STYLE.padded}"`, '<v>42</v>'], ...RICE.slice(1)]] },
      ]);
      const styles = Buffer.from(parts['xl/styles.xml']).toString().replace('00000', format);
      await ok(upload(shop.api, '/products', zipSync({ ...parts, 'xl/styles.xml': Buffer.from(styles) })));
      expect(await ok(shop.api.get('/products'))).toMatchObject([{ code: 'SP042' }]);
    },
  );

  test('a quoted text keeps its own spaces and quotes', async ({ shop }) => {
    await ok(upload(shop.api, '/products', 'Mã, Tên, Giá\nA, "Ống 1/2"", ""Mây""", 9000'));
    expect(await ok(shop.api.get('/products'))).toMatchObject([{ name: 'Ống 1/2", "Mây"', price: 9_000 }]);
  });

  test.for(['8,930,000,000,017', '8.930.000.000.017', '8,930,000,000,017.00'])(
    'the barcode %s loses its thousands marks, and a code keeps its dots',
    async (barcode, { shop }) => {
      await ok(upload(shop.api, '/products', `Mã,Tên,Mã vạch\n1.001.002,Bia,"${barcode}"`));
      expect(await ok(shop.api.get('/products'))).toMatchObject([
        { code: '1.001.002', barcode: '8930000000017' },
      ]);
    },
  );

  test('the decimals of the Number format are no part of a barcode or a flag', async ({ shop }) => {
    await ok(
      upload(shop.api, '/products', 'Mã,Tên,Giá,Mã vạch,Đang kinh doanh\n1.0,Bia,9000,8934567890123.00,0.00'),
    );
    expect(await ok(shop.api.get('/products'))).toMatchObject([
      { code: '1.0', barcode: '8934567890123', status: 0 },
    ]);
  });
});

describe('a number that could be read two ways', () => {
  const file = (...rows: string[]) =>
    `Tên;Giá bán;Giá vốn;Tồn kho\n${rows.map((row, index) => `Hàng ${index};${row}`).join('\n')}`;

  test.for([
    ['its column', ['9000;100;1.500', '9000;0;2.25'], 150],
    ['its column, before the file', ['9.000;100;1.500', '9.000;0;2.25'], 150],
    ['the other mark in its column', ['9000;100;1.500', '9000;0;2,25'], 150_000],
    ['a price with thousands', ['32.000;20.000;2'], 40_000],
    ['a decimal comma in the file', ['32000;20.000;0,5'], 10_000],
  ])('is settled by %s', async ([, rows, value], { shop }) => {
    expect((await ok(upload(shop.api, '/products', file(...rows)))).totals.stock_value).toBe(value);
  });

  test.for([
    ['nothing settles it', ['32000;20.000;2']],
    ['the file disagrees with itself', ['32.000;20.000;2.5']],
  ])('is an error when %s', async ([, rows], { shop }) => {
    expect(await badRows(shop, file(...rows))).toEqual({
      2: expect.stringContaining('Giá vốn “20.000” có thể là 20000 hoặc 20'),
    });
  });

  test('is pointed out when it makes a cost tiny', async ({ shop }) => {
    const { warnings } = await ok(upload(shop.api, '/products', file('32000;20.000;2.5')));
    expect(warnings).toContainEqual({ row: 2, message: expect.stringContaining('được hiểu là 20 đồng') });
  });
});

describe('nothing is silently misread', () => {
  test('every bad row is named once, by its number in the file, and nothing is written', async ({ shop }) => {
    const lines = [
      'Bảng giá',
      '',
      HEADER.join(),
      'A,"Hai\ndòng",Kg,1,1,1',
      'B,,Kg,rẻ,1,1',
      '',
      'a,Trùng,Kg,1,1,1',
      'C,Lệch,Kg,1,1,12,5',
      'D,Lẻ,Kg,10.5,1,0.0001',
      '8.93E+12,Mất số,Kg,1,1,1',
      'E,Âm,Kg,-1,1.23457E+11,1',
      ',ĐỒ UỐNG',
      'F,"Chưa đóng,Kg,1,1,1',
    ];
    expect(await badRows(shop, lines.join('\n'))).toEqual({
      5: 'Giá bán “rẻ” không phải là số. Vui lòng nhập tên hàng.',
      7: 'Mã hàng trùng với dòng 4.',
      8: expect.stringContaining('nhiều ô hơn'),
      9: expect.stringMatching(/Giá bán.*số nguyên.*Tồn kho.*3/),
      10: expect.stringContaining('8.93E+12'),
      11: expect.stringMatching(/Giá bán.*Giá vốn “1.23457E/),
      12: expect.stringContaining('giá bán'),
      13: expect.stringContaining('nháy kép'),
    });
    expect(await catalogue(shop)).toEqual([]);
  });

  test('a formula without a value, and a date, are no numbers', async ({ shop }) => {
    const stocks = [
      ['t="e"', '<f>1/0</f><v>#DIV/0!</v>'],
      ['', '<f>A1</f>'],
      [`s="${STYLE.date}"`, '<v>46054</v>'],
    ];
    const rows = stocks.map((stock, index) => [`M${index}`, 'Muối', 'Kg', 1, 1, stock]);
    expect(await badRows(shop, xlsx([HEADER, ...rows]))).toEqual({
      2: expect.stringContaining('#DIV/0!'),
      3: expect.stringContaining('công thức'),
      4: expect.stringContaining('2026-02-01'),
    });
  });

  test.for(['Gạo,32000,12,5,\nMuối,5000,2,', 'Gạo,32,000,2,'])(
    'a stray comma is an error though the last column is empty: %j',
    async (rows, { shop }) => {
      expect(await badRows(shop, `Tên,Giá,Tồn,Ghi chú\n${rows}`)).toEqual({
        2: expect.stringContaining('nhiều ô hơn'),
      });
    },
  );

  test('a stray comma in every row is an error', async ({ shop }) => {
    const file = 'Tên,Giá bán,Giá vốn,Tồn kho,Ghi chú\nBánh,12000,8,500,10,\nKẹo,25000,19,500,4,';
    expect(Object.keys(await badRows(shop, file))).toEqual(['2', '3']);
  });

  test.for([
    ['Tên,Giá vốn,Tồn kho,Ghi chú\nBánh,120,000,10', '120,000'],
    ['Tên,Giá vốn,Tồn kho,Ghi chú\nBánh,8,500,10\nKẹo,500,200', '8,500'],
    ['Tên,Giá vốn,Tồn kho,Ghi chú\nBánh,120,500,10\nKẹo,9000,2,Dễ vỡ', '120,500'],
    ['Tên,Giá vốn,Tồn kho,Ghi chú\nĐinh,5000,1,200', '1,200'],
    ['Tên,Giá,Giá vốn,Tồn\nBánh,120,500,90000\nKẹo,9000,7000', '120,500'],
    ['Tên,Giá,Giá vốn,Tồn\nBánh,8,500,7000\nKẹo,9000,7000,2', '8,500'],
    ['Tên,Giá vốn,Tồn kho\nBánh,8,500', '8,500'],
  ])(
    'a stray comma is an error though rows leave off their empty last cells: %j',
    async ([file, number], { shop }) => {
      expect(await badRows(shop, file)).toEqual({ 2: expect.stringContaining(`“${number}”`) });
    },
  );

  test.for([
    'Tên,Giá vốn,Tồn kho,Ghi chú\nTúi,50,200,',
    'Tên,Giá vốn,Tồn kho\nTúi,50,200\nDây,20,0',
    'Tên,Giá,Giá vốn,Tồn\nKẹo,800,500,20\nBánh,9000,7000,0',
  ])('small amounts are two numbers where the file shows it: %j', async (file, { shop }) => {
    expect((await ok(upload(shop.api, '/products', file))).totals.stock_value).toBe(10_000);
  });

  test.for([
    ['Tªn hµng', 'B¸nh g¹o'],
    ['Teân haøng', 'Baùnh gaïo'],
  ])('text for an old font is refused by name: %s', async ([heading, name], { shop }) => {
    const headed = savedAs('biff8', [
      ['Code', heading],
      ['A', name],
    ]);
    expect(await expectInvalid(upload(shop.api, '/products', headed), 'file', 'mapping')).toContain(
      'Unicode',
    );
    const names = [name, 'Lưới 50µm', 'Crème brûlée', 'Piña', 'Dây 2mm²', 'Gouda Rømø'];
    expect(await badRows(shop, savedAs('biff8', [['Name'], ...names.map((each) => [each])]))).toEqual({
      2: expect.stringContaining('TCVN3'),
    });
  });

  test('an Excel 95 file is read in its code page', async ({ shop }) => {
    const name = windows1258('Gạo tám thơm');
    const filler = 'Z'.repeat(name.length);
    const bytes = savedAs('biff5', [['Name'], [filler]]);
    name.copy(bytes, bytes.indexOf(filler));
    bytes.writeUInt16LE(1258, bytes.indexOf('42000200e404', 0, 'hex') + 4);
    await ok(upload(shop.api, '/products', bytes));
    expect(await ok(shop.api.get('/products'))).toMatchObject([{ name: 'Gạo tám thơm' }]);
  });

  test('in an .xls too, a date and an error are no numbers, and a formula counts by its value', async ({
    shop,
  }) => {
    const stocks = [
      { t: 'n', v: 46_054, z: 'd/m/yy' },
      { t: 'e', v: 7 },
      { t: 'n', v: 6, f: '2*3' },
    ];
    const rows = stocks.map((stock, index) => [`M${index}`, 'Muối', 'Kg', 5_000, 4_000, stock]);
    expect(await badRows(shop, savedAs('biff8', [HEADER, ...rows]))).toEqual({
      2: expect.stringContaining('2026-02-01'),
      3: expect.stringContaining('#DIV/0!'),
    });
  });

  test('letters that another program garbled are an error', async ({ shop }) => {
    const garbled = new TextDecoder('windows-1258').decode(Buffer.from('Gạo tám'));
    expect(await badRows(shop, `Code,Name\nA,${garbled}\nB,ĂN VẶT MÃ ĐỎ`)).toEqual({
      2: expect.stringContaining('UTF-8'),
    });
  });

  test('prices that Excel or the shop cut to thousands are pointed out', async ({ shop }) => {
    const warningsOf = async (...prices) => {
      const rows = prices.map((price, index) => [`M${index}`, 'Muối', 'Kg', price]);
      return (await ok(upload(shop.api, '/products', xlsx([HEADER, ...rows]), { dry_run: 1 }))).warnings;
    };
    expect(await warningsOf(32, '1.500.000', 5, 120)).toEqual([
      { row: null, message: expect.stringMatching(/Giá bán.*dòng 2, 4, 5/) },
    ]);
    expect(await warningsOf(500, 500, 800, 5_000, '32.000', 9_000)).toEqual([]);
  });

  test('a damaged letter is an error', async ({ shop }) => {
    const bytes = Buffer.from(csv(ROWS));
    bytes[bytes.indexOf('lạnh') + 1] = 0xff;
    const { status, body } = await upload(shop.api, '/products', bytes);
    expect([status, JSON.stringify(body.rows ?? body.errors)]).toEqual([
      422,
      expect.stringContaining('UTF-8'),
    ]);
  });

  test('columns, sheets and rows that are passed over are named', async ({ shop }) => {
    const rows = [[...HEADER, 'Điểm thưởng'], [...RICE, 30_000], ['Tổng cộng']];
    const { warnings } = await ok(
      upload(shop.api, '/products', workbook([{ rows }, { name: 'Kho 2', rows: ROWS }])),
    );
    expect(warnings.map(({ message }) => message)).toEqual([
      expect.stringContaining('Kho 2'),
      expect.stringContaining('G (Điểm thưởng)'),
      expect.stringContaining('dòng 3'),
    ]);
  });
});

describe('the mapping', () => {
  const odd = workbook([
    { name: 'Cũ', rows: ROWS },
    {
      name: 'Mới',
      rows: [
        ['Món', 'Tiền', 'Giá bán'],
        ['Phở', 45_000, 1],
      ],
    },
  ]);

  test('a refusal still shows the sheet and its columns', async ({ shop }) => {
    const reply = await upload(shop.api, '/products', odd, { sheet: 'Mới', dry_run: 1 });
    expect(await expectInvalid(reply, 'mapping')).toContain('Tên hàng');
    expect(reply.body.layout).toMatchObject({
      sheets: ['Cũ', 'Mới'],
      sheet: 'Mới',
      header_row: 1,
      row_count: 1,
      columns: [
        { letter: 'A', heading: 'Món', samples: ['Phở'], field: null },
        { field: null },
        { field: 'sale_price' },
      ],
      fields: expect.arrayContaining([
        { name: 'product_name', label: 'Tên hàng', required: true, joins: false },
      ]),
    });
  });

  test('a corrected column takes the field from the detected one', async ({ shop }) => {
    await ok(
      upload(shop.api, '/products', odd, { sheet: 'Mới', mapping: '{"0":"product_name","1":"sale_price"}' }),
    );
    expect(await catalogue(shop)).toEqual([['SP000001', 'Phở', 'Cái', 45_000, 0, 0]]);
  });

  test('a file may have no header', async ({ shop }) => {
    const fields = { header_row: 0, mapping: '{"1":"product_name","3":"sale_price"}' };
    expect(await ok(upload(shop.api, '/products', csv([RICE, FRIDGE]), fields))).toMatchObject({
      created: 2,
    });
  });

  test.for([
    ['mapping', '{"0":"password"}'],
    ['mapping', '{'],
    ['mapping', '{"3":"sale_price","4":"sale_price"}'],
    ['sheet', 'Không có'],
  ])('refuses the %s %s', async ([field, value], { shop }) => {
    const { status, body } = await upload(shop.api, '/products', odd, { [field]: value });
    expect([status, Object.keys(body.errors)]).toEqual([422, [expect.stringContaining(field)]]);
  });
});

describe('a file that cannot be imported', () => {
  const compound = (...streams: string[]) => {
    const container = CFB.utils.cfb_new();
    // The header of standard encryption: its version, and no more.
    for (const name of streams) CFB.utils.cfb_add(container, name, Buffer.from('0400040040000000', 'hex'));
    return CFB.write(container, { type: 'buffer' });
  };
  /** A workbook whose last part declares this size. */
  const declaring = (size: number) => {
    const bytes = xlsx(ROWS);
    bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24);
    return bytes;
  };
  const altered = () => {
    const bytes = Buffer.from(zipSync(workbookFiles([{ rows: ROWS }]), { level: 0 }));
    bytes.write('9', bytes.indexOf('32000'));
    return bytes;
  };
  const misnumbered = () => {
    const parts = workbookFiles([{ rows: ROWS }]);
    const path = 'xl/worksheets/sheet0.xml';
    const xml = Buffer.from(parts[path]).toString().replace('<c r="B2"', '<c r="B"');
    return zipSync({ ...parts, [path]: Buffer.from(xml) });
  };
  const FILES = {
    'a Word document': [() => compound('WordDocument'), 'không phải .xlsx'],
    'a cut .xls': [() => savedAs('biff8', ROWS).subarray(0, 700), 'bị hỏng'],
    'a password': [() => compound('EncryptionInfo', 'EncryptedPackage'), 'mật khẩu'],
    'a cut workbook': [() => xlsx(ROWS).subarray(0, 700), 'bị hỏng'],
    'a changed byte': [altered, 'bị hỏng'],
    'a cell without a row': [misnumbered, 'bị hỏng'],
    'a part larger than it says': [() => declaring(10), 'bị hỏng'],
    'over 100 MB unpacked': [() => declaring(LIMITS.unpackedBytes), '100 MB'],
    'another kind of zip': [() => zipSync({ 'content.xml': new Uint8Array(1) }), 'không phải .xlsx'],
    'a web page without a table': [() => '<html><p>Tên hàng</p></html>', 'không phải .xlsx'],
    'letters lost in saving': [() => 'Tên hàng,Giá bán,T?n kho\nG?o,32000,5', 'CSV UTF-8'],
    nothing: [() => '', 'không có dòng'],
    'only a header': [() => csv([HEADER]), 'không có dòng'],
    'too many rows': [() => `Tên,Giá\n${'a,1\n'.repeat(LIMITS.importRows + 1)}`, '50,000'],
  };

  test.for(Object.keys(FILES))('%s', async (name, { shop }) => {
    const [make, reason] = FILES[name];
    expect(await expectInvalid(upload(shop.api, '/products', make()), 'file')).toContain(reason);
  });

  test('files beyond what may wait are refused, and the next is read', async ({ shop }) => {
    const large = Buffer.alloc(LIMITS.importBytes, '%PDF');
    const replies = await Promise.all(Array.from({ length: 5 }, () => upload(shop.api, '/products', large)));
    expect(replies.find(({ status }) => status === 429).body.message).toContain('60 MB');
    await ok(upload(shop.api, '/products', csv(ROWS)));
  });

  test('over 20 MB, or no file', async ({ shop }) => {
    const tooLarge = upload(shop.api, '/products', Buffer.alloc(LIMITS.importBytes + 1, 'a'));
    expect(await expectRefused(tooLarge, 413)).toContain('20 MB');
    await expectInvalid(shop.api.post('/products/import', formOf({ dry_run: 1 })), 'file');
  });
});
