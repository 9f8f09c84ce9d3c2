from referee.cli import main

main(prog_name="referee")
