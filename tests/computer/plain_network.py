"""The network's sums, one at a time: what `forog.computer.network` does with long integers."""

from io import BytesIO

from forog.computer.features import FEATURES, features
from forog.computer.network import BIAS_ROWS, INPUTS, OUTPUT, WEIGHT_ROWS, stored_part


class PlainNetwork:
    def __init__(self, variants):
        part = BytesIO(stored_part(variants))

        def read(row):
            return row.unpack(part.read(row.size))

        self.layers = [
            ([read(weights) for _ in range(inputs)], read(biases))
            for inputs, weights, biases in zip(INPUTS, WEIGHT_ROWS, BIAS_ROWS, strict=True)
        ]
        *self.output, self.bias = read(OUTPUT)

    def evaluate(self, position):
        present = features(position)
        values = [present.count(feature) for feature in FEATURES]
        for rows, biases in self.layers:
            used = [(value, row) for value, row in zip(values, rows, strict=True) if value]
            values = [
                max(0, bias + sum(value * row[unit] for value, row in used))
                for unit, bias in enumerate(biases)
            ]
        return self.bias + sum(v * weight for v, weight in zip(values, self.output, strict=True))
