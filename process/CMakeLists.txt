plumb_layer(process USES plumb_oracles)
