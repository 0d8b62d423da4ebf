"""A small library of 2-D NCHW convolutions and pools, with tiles and fast paths. `bug` names one bug to plant in it.

It shares no code with padspec's definitions. Its Winograd and FFT paths are sound, though they are not exact.
"""

import numpy as np

from padspec import Backend

BUGS = (
    # Tiles
    "a row's last, partial tile of 64 is skipped",
    "a row of whole tiles of 32 loses its last one",
    "a tile of 16 columns takes its neighbour for padding",
    "a strip of 32 rows starts without its padding's offset",
    "input channels past the last block of 8 are dropped",
    "output channels past the last block of 16 are dropped",
    "each block of 64 input channels overwrites the sums",
    "the columns' buffer is sized by the output's channels",
    "the columns' buffer is not cleared between samples",
    "samples past the last block of 4 are skipped",
    "a pool's vector of 8 drops a tail of 1",
    "a pool's channels past 128 wrap around",
    # Fast paths
    "the 1x1 path ignores padding",
    "the 1x1 path ignores the stride",
    "the depthwise path ignores the dilation",
    "the depthwise path at stride 2 reads past a row of odd length",
    "the Winograd path leaves out a last tile of 3 columns",
    "the 5x5 path drops its corner tap on rows over 16",
    "the 7x7 path wraps around",
    "the 2x2 pool's path takes a row's length to be even",
    "the global pool's path ignores padding",
    # Dtypes and extremes
    "a convolution accumulates in half precision",
    "an average accumulates in half precision",
    "float64 is computed in float32",
    "the maximum starts at 0",
    "the maximum starts at FLT_MIN",
    "the maximum starts at -1e4",
    "the maximum starts at -1e30",
    "the maximum starts at -FLT_MAX",
    # Memory
    "strides are ignored",
    "the batch's stride is taken to be that of a dense tensor",
    "the last axis is taken to be dense",
    # Bias, gradients and indices
    "every group gets the first group's bias",
    "each block of 64 input channels adds the bias",
    "output channels past the last block of 16 get no bias",
    "the weights' gradient leaves out the windows at the border",
    "the weights' gradient keeps only the last block of 4 samples",
    "the input's gradient overwrites at the seam of two tiles",
    "a maximum's gradient overwrites",
    "indices count the padding",
    "indices are kept in 16 bits",
    "the index of a window of minus infinity stays -1",
)

# Winograd's F(4, 3), at the points 0, 1, -1, 2, -2 and infinity.
POINTS = np.array([0, 1, -1, 2, -2], float)


def evaluated(terms):
    return np.vstack([POINTS[:, None] ** np.arange(terms), np.eye(terms)[-1]])


OF_OUTPUT, OF_WEIGHTS, OF_INPUT = (np.float32(m) for m in (evaluated(4).T, evaluated(3), np.linalg.inv(evaluated(6)).T))


class Library(Backend):
    name, version = "windows", "1"

    def __init__(self, bug=""):
        assert not bug or bug in BUGS
        self.bug = bug

    def has(self, bug):
        assert bug in BUGS, bug
        return bug == self.bug

    # Reading the input

    def load(self, x):
        """Return the input in the dtype in which sums are kept."""
        strides, dense = list(x.strides), np.empty(x.shape, x.dtype).strides
        if self.has("strides are ignored"):
            strides = dense
        if self.has("the batch's stride is taken to be that of a dense tensor"):
            strides[0] = x.shape[1] * strides[1] if strides[1] > strides[2] else strides[0]
        if self.has("the last axis is taken to be dense") and strides[3] < strides[1]:
            strides[3] = dense[3]
        if min(x.strides) > 0 and tuple(strides) != x.strides:
            x = np.lib.stride_tricks.as_strided(x.view(f"u{x.itemsize}"), strides=strides).view(x.dtype)
        is_double = x.dtype == np.float64 and not self.has("float64 is computed in float32")
        with np.errstate(over="ignore"):
            return x.astype(np.float64 if is_double else np.float32)

    def padding(self, op):
        return (0, 0) if op.padding == "valid" else (op.padding[0][0], op.padding[1][0])

    def output_size(self, op, x):
        if min(op.kernel + op.stride + op.dilation) < 1 or max(self.padding(op)) >= 2**31:
            raise ValueError("the window's arguments are out of range")
        sizes = []
        for n, k, s, d, p in zip(x.shape[2:], op.kernel, op.stride, op.dilation, self.padding(op), strict=True):
            room = n + 2 * p - (k - 1) * d - 1
            if room < 0:
                raise ValueError("the kernel is larger than the padded input")
            has_extra = getattr(op, "ceil_mode", False) and room % s and (room // s + 1) * s < n + p
            sizes.append(room // s + 1 + bool(has_extra))
        return sizes

    def taps(self, op, x):
        """Return the flat position that each tap of each window reads, as `[tap, row, column]`, or -1 for padding."""
        (rows, cols), (height, width) = self.output_size(op, x), x.shape[2:]
        top, left = self.padding(op)
        row, col = np.arange(rows)[:, None], np.arange(cols)
        tap_row, tap_col = np.indices(op.kernel).reshape(2, -1, 1, 1)
        i = row * op.stride[0] - top + tap_row * op.dilation[0]
        j = col * op.stride[1] - left + tap_col * op.dilation[1]
        if self.has("a strip of 32 rows starts without its padding's offset"):
            i = i + top * (row >= 32)
        is_inside = (i >= 0) & (i < height) & (j >= 0) & (j < width)
        if self.has("a tile of 16 columns takes its neighbour for padding"):
            is_inside &= j >= col // 16 * 16 * op.stride[1]
        return np.where(is_inside, i * width + j, -1)

    def gather(self, x, taps, fill=0):
        """Return `[batch, channel, tap, row, column]`."""
        flat = x.reshape(*x.shape[:2], -1)
        return np.concatenate([flat, np.full((*x.shape[:2], 1), fill, x.dtype)], 2)[:, :, taps]

    def scatter(self, shares, taps, x):
        planes = np.arange(x.shape[0] * x.shape[1]).reshape(*x.shape[:2], 1, 1, 1)
        size = x.shape[2] * x.shape[3] + 1
        sums = np.bincount((planes * size + taps + 1).ravel(), shares.ravel(), planes.size * size)
        return sums.reshape(-1, size)[:, 1:].reshape(x.shape).astype(x.dtype)

    # Convolutions

    def conv(self, x, op):
        return self.convolved(x, op).astype(x.dtype)

    def conv_bias(self, x, op):
        bias = np.array(op.bias)
        if self.has("every group gets the first group's bias"):
            bias = np.tile(bias[: len(bias) // op.groups], op.groups)
        if self.has("each block of 64 input channels adds the bias"):
            bias *= -(-op.channels // op.groups // 64)
        if self.has("output channels past the last block of 16 get no bias") and len(bias) > 16:
            bias[len(bias) // 16 * 16 :] = 0
        return (self.convolved(x, op) + bias[:, None, None]).astype(x.dtype)

    def convolved(self, given, op):
        x = self.load(given)
        _, cols = self.output_size(op, x)
        weights = np.array(op.weights, x.dtype)
        is_plain = op.groups == 1 and op.stride == op.dilation == (1, 1) and given.dtype == np.float32
        if op.groups == op.channels == op.out_channels > 1:
            y = self.depthwise(x, weights, op)
        elif op.kernel == (1, 1) and op.groups == 1:
            y = self.pointwise(x, weights, op)
        elif is_plain and op.kernel == (3, 3) and op.channels <= 32:
            y = self.winograd(x, weights, op)
        elif is_plain and op.kernel == (7, 7):
            y = self.by_fft(x, weights, op)
        else:
            y = self.by_columns(x, weights, op, given.dtype)
        if self.has("a row's last, partial tile of 64 is skipped") and cols > 64:
            y[..., cols // 64 * 64 :] = 0
        if self.has("a row of whole tiles of 32 loses its last one") and cols % 32 == 0:
            y[..., -32:] = 0
        if self.has("samples past the last block of 4 are skipped") and len(y) > 4:
            y[len(y) // 4 * 4 :] = 0
        return y

    def product(self, weights, columns):
        """Multiply `[out, in, tap]` by `[batch, in, tap, row, column]`."""
        outputs, inputs = weights.shape[:2]
        first, last = 0, inputs
        if self.has("input channels past the last block of 8 are dropped") and inputs > 8:
            last = inputs // 8 * 8
        if self.has("each block of 64 input channels overwrites the sums"):
            first = (inputs - 1) // 64 * 64
        if self.has("the columns' buffer is sized by the output's channels"):
            last = min(inputs, outputs)
        y = np.tensordot(weights[:, first:last], columns[:, first:last], ((1, 2), (1, 2))).swapaxes(0, 1)
        if self.has("output channels past the last block of 16 are dropped") and outputs > 16:
            y[:, outputs // 16 * 16 :] = 0
        return y

    def by_columns(self, x, weights, op, dtype):
        taps = self.taps(op, x)
        columns = self.gather(x, taps)
        weights = weights.reshape(*weights.shape[:2], -1)
        if self.has("the columns' buffer is not cleared between samples"):
            columns[1:] = np.where(taps < 0, columns[:-1, :, ::-1], columns[1:])
        if self.has("the 5x5 path drops its corner tap on rows over 16") and op.kernel == (5, 5):
            columns[:, :, -1, :, 16:] = 0
        if self.has("a convolution accumulates in half precision") and dtype.itemsize == 2 and op.groups == 1:
            terms = (weights[..., None, None] * columns[:, None]).reshape(len(x), len(weights), -1, *taps.shape[1:])
            return running_sum(terms, dtype)
        groups = zip(np.split(weights, op.groups), np.split(columns, op.groups, 1), strict=True)
        return np.concatenate([self.product(*group) for group in groups], 1)

    def pointwise(self, x, weights, op):
        rows, cols = self.output_size(op, x)
        columns = self.gather(x, self.taps(op, x))
        ignores_padding = self.has("the 1x1 path ignores padding") and max(self.padding(op)) > 0
        if ignores_padding or (self.has("the 1x1 path ignores the stride") and max(op.stride) > 1):
            columns = x.reshape(*x.shape[:2], -1).take(np.arange(rows * cols).reshape(1, rows, cols), 2, mode="clip")
        return self.product(weights[..., 0], columns)

    def depthwise(self, x, weights, op):
        taps = self.taps(op, x)
        if self.has("the depthwise path ignores the dilation") and op.kernel == (3, 3) and max(op.dilation) > 1:
            taps = taps[[4] * 9]
        is_odd = op.stride == (2, 2) and op.kernel == (3, 3) and x.shape[3] % 2 and self.padding(op)[1]
        if self.has("the depthwise path at stride 2 reads past a row of odd length") and is_odd:
            taps[5, :-1, -1] = taps[4, :-1, -1] + 1
        return np.einsum("bctij,ct->bcij", self.gather(x, taps), weights.reshape(len(weights), -1))

    def winograd(self, x, weights, op):
        (rows, cols), (top, left) = self.output_size(op, x), self.padding(op)
        padded = np.pad(x, ((0, 0), (0, 0), (top, top + -rows % 4), (left, left + -cols % 4)))
        tiles = np.lib.stride_tricks.sliding_window_view(padded, (6, 6), (2, 3))[:, :, ::4, ::4]
        products = np.einsum("bcijuv,ocuv->boijuv", OF_INPUT @ tiles @ OF_INPUT.T, OF_WEIGHTS @ weights @ OF_WEIGHTS.T)
        y = (OF_OUTPUT @ products @ OF_OUTPUT.T).swapaxes(3, 4)
        y = y.reshape(len(x), len(weights), 4 * y.shape[2], -1)[..., :rows, :cols]
        if self.has("the Winograd path leaves out a last tile of 3 columns") and cols > 16 and cols % 4 == 3:
            y[..., -3:] = 0
        return y

    def by_fft(self, x, weights, op):
        (rows, cols), (top, left) = self.output_size(op, x), self.padding(op)
        after = 0 if self.has("the 7x7 path wraps around") and cols > 32 else left
        padded = np.pad(x, ((0, 0), (0, 0), (top, top), (0, after)))
        size = max(padded.shape[2], 7), max(padded.shape[3], 7, cols)
        spectra = np.einsum("bcij,ocij->boij", np.fft.rfft2(padded, size), np.fft.rfft2(weights, size).conj())
        return np.roll(np.fft.irfft2(spectra, size), left, 3)[..., :rows, :cols].astype(x.dtype)

    # Pools

    def pool_taps(self, op, x):
        taps = self.taps(op, x)
        is_halving = op.kernel == op.stride == (2, 2) and self.padding(op) == (0, 0) and not op.ceil_mode
        if self.has("the 2x2 pool's path takes a row's length to be even") and is_halving and x.shape[3] > 16:
            taps = taps - taps // x.shape[3] * (x.shape[3] % 2)
        if self.has("the global pool's path ignores padding") and op.kernel == x.shape[2:] and min(op.kernel) > 3:
            taps = np.broadcast_to(np.arange(len(taps)).reshape(-1, 1, 1), taps.shape)
        return taps

    def stored(self, y, dtype):
        if self.has("a pool's vector of 8 drops a tail of 1") and y.shape[3] > 16 and y.shape[3] % 8 == 1:
            y[..., -1] = 0
        if self.has("a pool's channels past 128 wrap around"):
            y = y[:, np.arange(y.shape[1]) % 128]
        with np.errstate(over="ignore"):
            return y.astype(dtype)

    def max_pool(self, x, op):
        starts = {"0": 0, "FLT_MIN": 2.0**-126, "-1e4": -1e4, "-1e30": -1e30, "-FLT_MAX": np.finfo("f4").min}
        start = next((value for name, value in starts.items() if self.has(f"the maximum starts at {name}")), -np.inf)
        return self.stored(self.gather(self.load(x), self.pool_taps(op, x), -np.inf).max(2, initial=start), x.dtype)

    def winners(self, x, op):
        """Return the position of each window's largest cell. Of equal cells it takes the last, unlike the reference."""
        taps = self.pool_taps(op, x)[::-1]
        cells = self.gather(self.load(x), taps, -np.inf)
        is_largest = (cells == cells.max(2, keepdims=True)) & (taps >= 0)
        return np.take_along_axis(np.broadcast_to(taps, cells.shape), is_largest.argmax(2)[:, :, None], 2)[:, :, 0]

    def max_pool_indices(self, x, op):
        indices, (top, left) = self.winners(x, op), self.padding(op)
        if self.has("indices count the padding"):
            indices = (indices // x.shape[3] + top) * (x.shape[3] + 2 * left) + indices % x.shape[3] + left
        if self.has("indices are kept in 16 bits"):
            indices %= 2**16
        if self.has("the index of a window of minus infinity stays -1"):
            indices[self.max_pool(x, op) == -np.inf] = -1
        return indices

    def divisors(self, op, x, taps):
        if not op.count_padding:
            return np.maximum((taps >= 0).sum(0), 1)
        top, left = self.padding(op)
        counts = []
        for size, n, k, s, p in zip(taps.shape[1:], x.shape[2:], op.kernel, op.stride, (top, left), strict=True):
            counts.append(np.minimum(k, n + 2 * p - np.arange(size) * s))
        return np.outer(*counts)

    def avg_pool(self, x, op):
        taps = self.pool_taps(op, x)
        cells = self.gather(self.load(x), taps)
        is_narrow = self.has("an average accumulates in half precision") and x.itemsize == 2
        sums = running_sum(cells, x.dtype) if is_narrow else cells.sum(2)
        return self.stored(sums * (1 / self.divisors(op, x, taps)).astype(cells.dtype), x.dtype)

    # Gradients

    def gradient(self, op, x, upstream):
        taps, upstream = self.taps(op, x), upstream.astype(np.float64)
        if op.name == "max_pool":
            winners = self.winners(x, op)
            if self.has("a maximum's gradient overwrites"):
                cells = np.zeros((*x.shape[:2], x.shape[2] * x.shape[3]), x.dtype)
                flat = (*x.shape[:2], -1)
                np.put_along_axis(cells, winners.reshape(flat), upstream.reshape(flat), 2)
                return cells.reshape(x.shape)
            shares = upstream[:, :, None] * (taps == winners[:, :, None])
        elif op.name == "avg_pool":
            shares = np.repeat((upstream / self.divisors(op, x, taps))[:, :, None], len(taps), 2)
        else:
            weights = np.reshape(op.weights, (op.groups, op.out_channels // op.groups, -1, len(taps)))
            shares = np.einsum("bgoij,goct->bgctij", self.by_group(op, upstream), weights)
            if self.has("the input's gradient overwrites at the seam of two tiles") and op.kernel[1] > op.stride[1]:
                shares[..., op.kernel[1] - 1 :: op.kernel[1], :, 31:-1:32] = 0
        return self.scatter(shares, taps, x)

    def weight_gradient(self, op, x, upstream):
        taps, upstream = self.taps(op, x), upstream.astype(np.float64)
        if self.has("the weights' gradient leaves out the windows at the border"):
            upstream = upstream * (taps >= 0).all(0)
        if self.has("the weights' gradient keeps only the last block of 4 samples"):
            upstream[: (len(x) - 1) // 4 * 4] = 0
        columns = self.by_group(op, self.gather(self.load(x), taps))
        sums = np.einsum("bgoij,bgctij->goct", self.by_group(op, upstream), columns)
        return sums.reshape(op.weight_shape).astype(x.dtype)

    def by_group(self, op, x):
        return x.reshape(len(x), op.groups, -1, *x.shape[2:])


def running_sum(terms, dtype):
    """Add along the third axis, one term at a time, and round to the dtype after each."""
    sums = np.zeros_like(terms[:, :, 0], dtype)
    with np.errstate(over="ignore"):
        for term in np.moveaxis(terms, 2, 0):
            sums = sums + term.astype(dtype)
    return sums.astype(terms.dtype)
