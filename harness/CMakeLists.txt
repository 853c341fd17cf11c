plumb_layer(harness USES plumb_generators plumb_runtime)
