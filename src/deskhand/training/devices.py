"""Where to train, and in which precision."""

import torch


def best_device() -> tuple[torch.device, bool]:
    """The device, and whether it has bf16. A processor that only emulates it is far slower than in fp32."""
    if torch.cuda.is_available():
        return torch.device("cuda"), torch.cuda.is_bf16_supported(including_emulation=False)
    capabilities = torch.cpu.get_capabilities()
    return torch.device("cpu"), any(capabilities.get(name) for name in ("avx512_bf16", "amx_bf16", "bf16"))
