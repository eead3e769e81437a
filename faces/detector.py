"""Converts MediaPipe's short-range BlazeFace to ONNX. README.md lists what it needs.

The result takes one grey channel of any size in sixteens, and ends at the four heads, so that five
operators run it. Its weights stay in float16, as they come.
"""

from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import onnx
import tflite
from onnx import helper, numpy_helper

SOURCE = "mediapipe/modules/face_detection/face_detection_short_range.tflite"
FOLDER = Path(__file__).parent.parent / "src/gallery/find"
HEADS = ["classificator_8", "regressor_8", "classificator_16", "regressor_16"]
TYPES = {tflite.TensorType.FLOAT16: np.float16, tflite.TensorType.INT32: np.int32}


def convert(model: tflite.Model) -> onnx.ModelProto:
    graph = model.Subgraphs(0)
    nodes, constants, halves = [], [], {}

    def name(tensor: int) -> str:
        own = graph.Tensors(tensor).Name().decode()
        return own if own in [*HEADS, "input"] else f"t{tensor}"

    def values(index: int) -> np.ndarray:
        tensor = graph.Tensors(halves.get(index, index))
        data = model.Buffers(tensor.Buffer()).DataAsNumpy()
        return data.view(TYPES[tensor.Type()]).reshape(tensor.ShapeAsNumpy())

    def constant(array: np.ndarray) -> str:
        constants.append(numpy_helper.from_array(np.ascontiguousarray(array), f"c{len(constants)}"))
        return constants[-1].name

    for operator in map(graph.Operators, range(graph.OperatorsLength())):
        kind = tflite.opcode2name(model.OperatorCodes(operator.OpcodeIndex()).BuiltinCode())
        inputs, output = operator.InputsAsNumpy().tolist(), operator.Outputs(0)
        source = name(inputs[0])

        def add(kind: str, *more: str, **attributes) -> None:
            nodes.append(helper.make_node(kind, [source, *more], [name(output)], **attributes))

        if kind == "DEQUANTIZE":
            halves[output] = inputs[0]
        elif kind in ["CONV_2D", "DEPTHWISE_CONV_2D"]:
            order = (0, 3, 1, 2) if kind == "CONV_2D" else (3, 0, 1, 2)
            weights = values(inputs[1]).transpose(order)
            if source == "input":
                weights = weights.sum(axis=1, keepdims=True, dtype=np.float32)
            side = weights.shape[2]
            stride = int(graph.Tensors(inputs[0]).Shape(1) // graph.Tensors(output).Shape(1))
            # TensorFlow puts the odd pixel of padding at the end.
            before, after = (side - stride) // 2, (side - stride + 1) // 2
            add(
                "Conv",
                constant(weights),
                constant(values(inputs[2])),
                group=1 if kind == "CONV_2D" else len(weights),
                kernel_shape=[side, side],
                strides=[stride, stride],
                pads=[before, before, after, after],
            )
        elif kind == "PAD":
            add("Pad", constant(values(inputs[1])[[0, 3, 1, 2]].T.ravel().astype(np.int64)))
        elif kind == "MAX_POOL_2D":
            add("MaxPool", kernel_shape=[2, 2], strides=[2, 2])
        elif kind == "ADD":
            add("Add", name(inputs[1]))
        elif kind == "RELU":
            add("Relu")
        else:
            assert kind in ["RESHAPE", "CONCATENATION"], kind

    def port(name: str) -> onnx.ValueInfoProto:
        return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None)

    whole = helper.make_graph(nodes, "blazeface", [port("input")], map(port, HEADS), constants)
    return helper.make_model(whole, ir_version=8, opset_imports=[helper.make_opsetid("", 13)])


if __name__ == "__main__":
    wheel = distribution("mediapipe")
    assert wheel.version == "0.10.14", wheel.version
    original = tflite.Model.GetRootAsModel(wheel.locate_file(SOURCE).read_bytes(), 0)
    onnx.save(convert(original), FOLDER / "blazeface.onnx")
    (FOLDER / "LICENSE").write_text(wheel.read_text("LICENSE"))
