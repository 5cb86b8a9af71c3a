target_sources(hingewave PRIVATE csv.c header.c length.c read.c write.c)
