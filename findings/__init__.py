"""The paper's figures and our comparisons, on a folder whose junk is known. See `make findings`."""
