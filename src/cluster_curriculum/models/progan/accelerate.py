"""Ways to run the same step faster: compile it, overlap its parts, replay it as a CUDA graph."""

import gc
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import torch
from torch.fx.experimental.proxy_tensor import make_fx

from cluster_curriculum.errors import UserError
from cluster_curriculum.models.progan import schedule
from cluster_curriculum.settings.schema import GanConfig

T = TypeVar("T")
U = TypeVar("U")

WARM_UP_CALLS = 3
VIEWS = (torch.ops.aten.view.default, torch.ops.aten._unsafe_view.default)
SMALL_STEP_FLOPS = 5e9


@contextmanager
def threads_for(config: GanConfig, phase: schedule.Phase) -> Iterator[None]:
    """One thread for a small step. Its thousands of short operations gain nothing from more, and
    on a busy CPU each of them would wait for whichever thread has lost its core.
    """
    threads = torch.get_num_threads()
    if schedule.flops(config, phase) / phase.steps < SMALL_STEP_FLOPS:
        torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)


def compile_traced(function: Callable[..., Any], *example: Any) -> Callable[..., Any]:
    """Compile a function that may take gradients inside, second derivatives included.

    `torch.compile` cannot differentiate twice, so the function is first traced into a flat graph
    of plain operations with no autograd left in it.
    """
    graph = make_fx(lambda arguments: function(*arguments))(example)
    for node in graph.graph.nodes:
        if node.target in VIEWS:  # The compiler picks its own strides, so a view may have to copy.
            node.target = torch.ops.aten.reshape.default
    graph.graph.eliminate_dead_code()
    graph.recompile()
    # The compiler advises TF32 for the one float32 product, the critic's last, which is tiny.
    warnings.filterwarnings("ignore", "TensorFloat32 tensor cores")
    compiled = torch.compile(graph, dynamic=False, fullgraph=True)

    def call(*arguments: Any) -> Any:
        try:
            # Every traced graph is entered through one wrapper, so each counts as a recompilation.
            with torch._dynamo.config.patch(recompile_limit=256):
                return compiled(arguments)
        except torch._dynamo.exc.TorchDynamoException as error:
            reason = str(error).partition("\n")[0]
            raise UserError(
                f"torch.compile failed ({reason}). It needs a C++ compiler and Python's headers. "
                "Install them, or set runtime.compile=never."
            ) from error

    return call


class SideBySide:
    """Runs two independent functions at once on a GPU, which one's small kernels do not fill."""

    def __init__(self, device: torch.device) -> None:
        self.backend = torch.get_device_module(device)
        self.side = self.backend.Stream()

    def __call__(self, first: Callable[[], T], second: Callable[[], U]) -> tuple[T, U]:
        main = self.backend.current_stream()
        self.side.wait_stream(main)
        with self.backend.stream(self.side):
            aside = first()
        results = aside, second()
        main.wait_stream(self.side)
        return results


class CudaGraph:
    """Runs `work` once per call: the first few times directly, and from then on as a replay.

    `work` must read and write the same tensors each time.
    """

    def __init__(self, work: Callable[[], None]) -> None:
        self.work = work
        self.stream = torch.cuda.Stream()
        self.graph = torch.cuda.CUDAGraph()
        self.calls = 0

    def __call__(self) -> None:
        self.calls += 1
        if self.calls == 1:
            gc.collect()  # An earlier phase's graph holds memory, and must not go during a capture.
        if self.calls <= WARM_UP_CALLS:
            self.stream.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(self.stream):
                self.work()
            torch.cuda.current_stream().wait_stream(self.stream)
            return
        if self.calls == WARM_UP_CALLS + 1:
            with torch.cuda.graph(self.graph, stream=self.stream):
                self.work()
        self.graph.replay()
