"""The program that runs llama.cpp's server for `EmbeddedModel`.

It is a process of its own, so that a crash in native code cannot take the assistant down. It reads its settings as
one line of JSON, prints its address, and ends when its standard input closes, which it does when the parent dies.
"""

import json
import os
import sys

import xllamacpp


def main() -> None:
    settings = json.loads(sys.stdin.readline())
    params = xllamacpp.CommonParams()
    params.model.path = settings["model"]
    params.api_keys = [settings["key"]]
    params.slot_save_path = settings["prefixes"] + os.sep
    params.n_parallel = 1
    params.n_ctx = settings["context"]
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = settings["threads"]
    # Repacked weights write faster, but cost seconds at every start and a second copy in memory.
    params.no_extra_bufts = True
    if sys.platform != "darwin":  # Elsewhere the wheel runs on the CPU, where flash attention halves its speed.
        params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    params.kv_unified = params.cache_idle_slots = params.fit_params = params.warmup = params.ui = False
    params.cache_ram_mib = 0
    params.verbosity = 1
    server = xllamacpp.Server(params)
    print(server.listening_address, flush=True)
    sys.stdin.read()
    os._exit(0)  # Without waiting for a request that is still running.


if __name__ == "__main__":
    main()
