plumb_layer(harness USES plumb_compiler plumb_runtime)
