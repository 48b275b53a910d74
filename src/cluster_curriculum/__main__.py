from cluster_curriculum.cli import main

main()
