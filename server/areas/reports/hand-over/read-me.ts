import { label } from '../../../messages/translate';
import type { Taxpayer } from '../../tax';

/** For the accountant, who may never have seen Sokho. In Vietnamese, like every paper. */
export function readMe(
  { name, tax_code, stores }: Taxpayer,
  period: string,
  withoutXml: readonly string[],
): string {
  const lines = [
    `HỒ SƠ BÀN GIAO KẾ TOÁN: ${name}, MST ${tax_code}`,
    `Kỳ: ${period}`,
    ...stores.map((store) => `Cửa hàng ${store.name}: kho KHO${store.id}, số chứng từ có đuôi -${store.id}`),
    '',
    'Đây là số liệu tạm tính để chủ cửa hàng hoặc kế toán kiểm tra. Sokho không nộp tờ khai nào.',
    '',
    `tong-hop.xlsx: ${label('vi', 'month_end')}, gồm lãi lỗ, tiền và công nợ cuối kỳ.`,
    'thue/: số liệu tờ khai cùng bảng kê (doanh nghiệp), hoặc số thuế cùng các sổ (hộ kinh doanh).',
    'hoa-don/: tệp XML của các hoá đơn điện tử đã phát hành trong kỳ.',
    'mua-vao/: hoá đơn điện tử của nhà cung cấp, đúng như tệp đã dùng để lập phiếu nhập trong kỳ.',
    'misa/: nhập vào MISA theo thứ tự số ở đầu tên tệp. Tệp không có dòng nào thì không được tạo.',
    '',
    'TRƯỚC KHI NHẬP VÀO MISA',
    '- Các tệp theo cột của mẫu MISA SME, nhưng chưa được nhập thử vào MISA. Hãy thử trên một bản sao dữ liệu.',
    '- Khai báo trước các kho ở trên, các đơn vị tính, và hai mã dịch vụ CPMH và DIEUCHINHGIA.',
    '- Tài khoản theo Thông tư 133. Ô tài khoản để trống (vốn, vay, tiền cược…) do kế toán điền.',
    '- Mua và bán đều ghi qua công nợ; tiền đã trả nằm ở các tệp thu, chi. Số lượng tính theo đơn vị gốc.',
    '- Các tệp tiền gửi dùng cột của phiếu thu, phiếu chi tiền mặt, nên có thể phải ghép cột bằng tay.',
    '- Các tệp điều chỉnh gồm hàng trả lại, điều chỉnh giá và việc huỷ chứng từ kỳ trước. Số âm là ghi giảm.',
    '- Combo là một dịch vụ; các dòng giá 0 ngay sau nó là hàng thành phần đã xuất kho.',
    '- Tệp nghiệp vụ khác gồm tiền đền vỏ bị mất và các khoản xoá nợ; có thể phải ghép cột bằng tay.',
    '- Không có trong các tệp này: số dư đầu kỳ, kiểm kê, chuyển kho và xuất dùng nội bộ.',
    ...(withoutXml.length > 0
      ? [
          '',
          'HOÁ ĐƠN CHƯA CÓ TỆP XML (hãy tải từ nhà cung cấp hoá đơn)',
          ...withoutXml.map((number) => `- ${number}`),
        ]
      : []),
  ];
  return `\uFEFF${lines.join('\r\n')}\r\n`;
}
