# paddle 3.3.1, padspec case shrunk from pad/constant/combined:any-free:dtype=complex128;fill=min;form=4-batch;length=null;n=64;widths=ones

import numpy as np
import paddle
import paddle.nn.functional as F

def pad(x):
    return F.pad(x, [0, 0, 0, 0, 0, 0, 0, 1], mode='constant', value=-1.7976931348623157e+308)

def readable(x):
    if x.dtype.kind == 'O':
        raise NotImplementedError("Paddle's operators take no string tensors")
    if x.dtype.name == 'uint16':
        raise NotImplementedError('Paddle reads uint16 as bfloat16')
    return x.view(np.uint16) if x.dtype.name == 'bfloat16' else x

def build(shape, dtype):
    if dtype.name in ('uint32', 'uint64'):
        raise NotImplementedError(f'a static program has no {dtype.name} inputs')
    program = paddle.static.Program()
    with paddle.static.program_guard(program):
        return (program, pad(paddle.static.data('x', list(shape), readable(np.zeros(1, dtype)).dtype)))

def restored(y):
    if y.dtype.name == 'uint16':
        import ml_dtypes
        return y.view(ml_dtypes.bfloat16)
    return y

def forward_many(shape, xs):
    paddle.enable_static()
    try:
        program, y = build(shape, xs[0].dtype)
        executor = paddle.static.Executor()
        return [restored(executor.run(program, feed={'x': readable(x)}, fetch_list=[y])[0]) for x in xs]
    finally:
        paddle.disable_static()

def guarded(x):
    if x.dtype.kind == 'O':
        return x.copy()[...]
    byte = 113 if x.itemsize > 1 else max({*range(1, 128)} - {*x.tobytes()}, default=255)
    margin = 4096 * (1 + min(x.nbytes // 4096, 15))
    view = np.ndarray(x.shape, x.dtype, np.full(x.nbytes + 2 * margin, byte, np.uint8), margin)
    view[...] = x
    return view

def run(*xs):
    xs = list(map(guarded, xs))
    return [*forward_many((None, 1, 1, 2), list(xs))]

x1 = np.array([[[[complex('1+40j'), complex('2+39j')]]], [[[complex('3+38j'), complex('4+37j')]]], [[[complex('5+36j'),
    complex('6+35j')]]], [[[complex('7+34j'), complex('8+33j')]]], [[[complex('9+32j'), complex('10+31j')]]],
    [[[complex('11+30j'), complex('12+29j')]]], [[[complex('13+28j'), complex('14+27j')]]], [[[complex('15+26j'),
    complex('16+25j')]]], [[[complex('17+24j'), complex('18+23j')]]], [[[complex('19+22j'), complex('20+21j')]]],
    [[[complex('21+20j'), complex('22+19j')]]], [[[complex('23+18j'), complex('24+17j')]]], [[[complex('25+16j'),
    complex('26+15j')]]], [[[complex('27+14j'), complex('28+13j')]]], [[[complex('29+12j'), complex('30+11j')]]],
    [[[complex('31+10j'), complex('32+9j')]]], [[[complex('33+8j'), complex('34+7j')]]], [[[complex('35+6j'),
    complex('36+5j')]]], [[[complex('37+4j'), complex('38+3j')]]], [[[complex('39+2j'), complex('40+1j')]]],
    [[[complex('41+89j'), complex('42+88j')]]], [[[complex('43+87j'), complex('44+86j')]]], [[[complex('45+85j'),
    complex('46+84j')]]], [[[complex('47+83j'), complex('48+82j')]]], [[[complex('49+81j'), complex('50+80j')]]],
    [[[complex('51+79j'), complex('52+78j')]]], [[[complex('53+77j'), complex('54+76j')]]], [[[complex('55+75j'),
    complex('56+74j')]]], [[[complex('57+73j'), complex('58+72j')]]], [[[complex('59+71j'), complex('60+70j')]]],
    [[[complex('61+69j'), complex('62+68j')]]], [[[complex('63+67j'), complex('64+66j')]]], [[[complex('65+65j'),
    complex('66+64j')]]], [[[complex('67+63j'), complex('68+62j')]]], [[[complex('69+61j'), complex('70+60j')]]],
    [[[complex('71+59j'), complex('72+58j')]]], [[[complex('73+57j'), complex('74+56j')]]], [[[complex('75+55j'),
    complex('76+54j')]]], [[[complex('77+53j'), complex('78+52j')]]], [[[complex('79+51j'), complex('80+50j')]]],
    [[[complex('81+49j'), complex('82+48j')]]], [[[complex('83+47j'), complex('84+46j')]]], [[[complex('85+45j'),
    complex('86+44j')]]], [[[complex('87+43j'), complex('88+42j')]]], [[[complex('89+41j'), complex('90+40j')]]],
    [[[complex('91+39j'), complex('92+38j')]]], [[[complex('93+37j'), complex('94+36j')]]], [[[complex('95+35j'),
    complex('96+34j')]]], [[[complex('97+33j'), complex('98+32j')]]], [[[complex('99+31j'), complex('100+30j')]]],
    [[[complex('101+29j'), complex('102+28j')]]], [[[complex('103+27j'), complex('104+26j')]]],
    [[[complex('105+25j'), complex('106+24j')]]], [[[complex('107+23j'), complex('108+22j')]]],
    [[[complex('109+21j'), complex('110+20j')]]], [[[complex('111+19j'), complex('112+18j')]]],
    [[[complex('113+17j'), complex('114+16j')]]], [[[complex('115+15j'), complex('116+14j')]]],
    [[[complex('117+13j'), complex('118+12j')]]], [[[complex('119+11j'), complex('120+10j')]]],
    [[[complex('121+9j'), complex('122+8j')]]], [[[complex('123+7j'), complex('124+6j')]]], [[[complex('125+5j'),
    complex('126+4j')]]], [[[complex('127+3j'), complex('128+2j')]]]], 'complex128')
x2 = np.array([[[[complex('1+46j'), complex('2+45j')]]], [[[complex('3+44j'), complex('4+43j')]]], [[[complex('5+42j'),
    complex('6+41j')]]], [[[complex('7+40j'), complex('8+39j')]]], [[[complex('9+38j'), complex('10+37j')]]],
    [[[complex('11+36j'), complex('12+35j')]]], [[[complex('13+34j'), complex('14+33j')]]], [[[complex('15+32j'),
    complex('16+31j')]]], [[[complex('17+30j'), complex('18+29j')]]], [[[complex('19+28j'), complex('20+27j')]]],
    [[[complex('21+26j'), complex('22+25j')]]], [[[complex('23+24j'), complex('24+23j')]]], [[[complex('25+22j'),
    complex('26+21j')]]], [[[complex('27+20j'), complex('28+19j')]]], [[[complex('29+18j'), complex('30+17j')]]],
    [[[complex('31+16j'), complex('32+15j')]]], [[[complex('33+14j'), complex('34+13j')]]], [[[complex('35+12j'),
    complex('36+11j')]]], [[[complex('37+10j'), complex('38+9j')]]], [[[complex('39+8j'), complex('40+7j')]]],
    [[[complex('41+6j'), complex('42+5j')]]], [[[complex('43+4j'), complex('44+3j')]]], [[[complex('45+2j'),
    complex('46+1j')]]], [[[complex('47+89j'), complex('48+88j')]]], [[[complex('49+87j'), complex('50+86j')]]],
    [[[complex('51+85j'), complex('52+84j')]]], [[[complex('53+83j'), complex('54+82j')]]], [[[complex('55+81j'),
    complex('56+80j')]]], [[[complex('57+79j'), complex('58+78j')]]], [[[complex('59+77j'), complex('60+76j')]]],
    [[[complex('61+75j'), complex('62+74j')]]], [[[complex('63+73j'), complex('64+72j')]]], [[[complex('65+71j'),
    complex('66+70j')]]], [[[complex('67+69j'), complex('68+68j')]]], [[[complex('69+67j'), complex('70+66j')]]],
    [[[complex('71+65j'), complex('72+64j')]]], [[[complex('73+63j'), complex('74+62j')]]], [[[complex('75+61j'),
    complex('76+60j')]]], [[[complex('77+59j'), complex('78+58j')]]], [[[complex('79+57j'), complex('80+56j')]]],
    [[[complex('81+55j'), complex('82+54j')]]], [[[complex('83+53j'), complex('84+52j')]]], [[[complex('85+51j'),
    complex('86+50j')]]], [[[complex('87+49j'), complex('88+48j')]]], [[[complex('89+47j'), complex('90+46j')]]],
    [[[complex('91+45j'), complex('92+44j')]]], [[[complex('93+43j'), complex('94+42j')]]], [[[complex('95+41j'),
    complex('96+40j')]]], [[[complex('97+39j'), complex('98+38j')]]], [[[complex('99+37j'), complex('100+36j')]]],
    [[[complex('101+35j'), complex('102+34j')]]], [[[complex('103+33j'), complex('104+32j')]]],
    [[[complex('105+31j'), complex('106+30j')]]], [[[complex('107+29j'), complex('108+28j')]]],
    [[[complex('109+27j'), complex('110+26j')]]], [[[complex('111+25j'), complex('112+24j')]]],
    [[[complex('113+23j'), complex('114+22j')]]], [[[complex('115+21j'), complex('116+20j')]]],
    [[[complex('117+19j'), complex('118+18j')]]], [[[complex('119+17j'), complex('120+16j')]]],
    [[[complex('121+15j'), complex('122+14j')]]], [[[complex('123+13j'), complex('124+12j')]]],
    [[[complex('125+11j'), complex('126+10j')]]], [[[complex('127+9j'), complex('128+8j')]]],
    [[[complex('129+7j'), complex('130+6j')]]], [[[complex('131+5j'), complex('132+4j')]]], [[[complex('133+3j'),
    complex('134+2j')]]]], 'complex128')

actual = [np.asanyarray(y) for y in run(x1, x2)]
print('actual:  ', actual)

def same(a, e):
    return a.shape == e.shape and not np.ma.is_masked(a) and a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))

expected = [np.array([[[[complex('1+40j'), complex('2+39j'), complex('-1.7976931348623157e+308+0j')]]], [[[complex('3+38j'),
    complex('4+37j'), complex('-1.7976931348623157e+308+0j')]]], [[[complex('5+36j'), complex('6+35j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('7+34j'), complex('8+33j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('9+32j'), complex('10+31j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('11+30j'), complex('12+29j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('13+28j'), complex('14+27j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('15+26j'), complex('16+25j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('17+24j'), complex('18+23j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('19+22j'), complex('20+21j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('21+20j'), complex('22+19j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('23+18j'), complex('24+17j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('25+16j'), complex('26+15j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('27+14j'), complex('28+13j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('29+12j'), complex('30+11j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('31+10j'), complex('32+9j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('33+8j'), complex('34+7j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('35+6j'), complex('36+5j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('37+4j'), complex('38+3j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('39+2j'), complex('40+1j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('41+89j'), complex('42+88j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('43+87j'), complex('44+86j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('45+85j'), complex('46+84j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('47+83j'), complex('48+82j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('49+81j'), complex('50+80j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('51+79j'), complex('52+78j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('53+77j'), complex('54+76j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('55+75j'), complex('56+74j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('57+73j'), complex('58+72j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('59+71j'), complex('60+70j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('61+69j'), complex('62+68j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('63+67j'), complex('64+66j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('65+65j'), complex('66+64j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('67+63j'), complex('68+62j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('69+61j'), complex('70+60j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('71+59j'), complex('72+58j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('73+57j'), complex('74+56j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('75+55j'), complex('76+54j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('77+53j'), complex('78+52j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('79+51j'), complex('80+50j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('81+49j'), complex('82+48j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('83+47j'), complex('84+46j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('85+45j'), complex('86+44j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('87+43j'), complex('88+42j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('89+41j'), complex('90+40j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('91+39j'), complex('92+38j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('93+37j'), complex('94+36j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('95+35j'), complex('96+34j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('97+33j'), complex('98+32j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('99+31j'), complex('100+30j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('101+29j'), complex('102+28j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('103+27j'), complex('104+26j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('105+25j'), complex('106+24j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('107+23j'), complex('108+22j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('109+21j'), complex('110+20j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('111+19j'), complex('112+18j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('113+17j'), complex('114+16j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('115+15j'), complex('116+14j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('117+13j'), complex('118+12j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('119+11j'), complex('120+10j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('121+9j'), complex('122+8j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('123+7j'), complex('124+6j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('125+5j'), complex('126+4j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('127+3j'), complex('128+2j'),
    complex('-1.7976931348623157e+308+0j')]]]], 'complex128'), np.array([[[[complex('1+46j'), complex('2+45j'), complex('-1.7976931348623157e+308+0j')]]], [[[complex('3+44j'),
    complex('4+43j'), complex('-1.7976931348623157e+308+0j')]]], [[[complex('5+42j'), complex('6+41j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('7+40j'), complex('8+39j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('9+38j'), complex('10+37j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('11+36j'), complex('12+35j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('13+34j'), complex('14+33j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('15+32j'), complex('16+31j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('17+30j'), complex('18+29j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('19+28j'), complex('20+27j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('21+26j'), complex('22+25j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('23+24j'), complex('24+23j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('25+22j'), complex('26+21j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('27+20j'), complex('28+19j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('29+18j'), complex('30+17j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('31+16j'), complex('32+15j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('33+14j'), complex('34+13j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('35+12j'), complex('36+11j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('37+10j'), complex('38+9j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('39+8j'), complex('40+7j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('41+6j'), complex('42+5j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('43+4j'), complex('44+3j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('45+2j'), complex('46+1j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('47+89j'), complex('48+88j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('49+87j'), complex('50+86j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('51+85j'), complex('52+84j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('53+83j'), complex('54+82j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('55+81j'), complex('56+80j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('57+79j'), complex('58+78j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('59+77j'), complex('60+76j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('61+75j'), complex('62+74j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('63+73j'), complex('64+72j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('65+71j'), complex('66+70j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('67+69j'), complex('68+68j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('69+67j'), complex('70+66j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('71+65j'), complex('72+64j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('73+63j'), complex('74+62j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('75+61j'), complex('76+60j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('77+59j'), complex('78+58j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('79+57j'), complex('80+56j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('81+55j'), complex('82+54j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('83+53j'), complex('84+52j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('85+51j'), complex('86+50j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('87+49j'), complex('88+48j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('89+47j'), complex('90+46j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('91+45j'), complex('92+44j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('93+43j'), complex('94+42j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('95+41j'), complex('96+40j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('97+39j'), complex('98+38j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('99+37j'), complex('100+36j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('101+35j'), complex('102+34j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('103+33j'), complex('104+32j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('105+31j'), complex('106+30j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('107+29j'), complex('108+28j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('109+27j'), complex('110+26j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('111+25j'), complex('112+24j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('113+23j'), complex('114+22j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('115+21j'), complex('116+20j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('117+19j'), complex('118+18j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('119+17j'), complex('120+16j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('121+15j'), complex('122+14j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('123+13j'), complex('124+12j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('125+11j'), complex('126+10j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('127+9j'), complex('128+8j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('129+7j'), complex('130+6j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('131+5j'), complex('132+4j'),
    complex('-1.7976931348623157e+308+0j')]]], [[[complex('133+3j'), complex('134+2j'),
    complex('-1.7976931348623157e+308+0j')]]]], 'complex128')]
print('expected:', expected)
assert len(actual) == len(expected) and all(map(same, actual, expected))
