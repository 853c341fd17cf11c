plumb_layer(triage USES plumb_generators plumb_harness)
