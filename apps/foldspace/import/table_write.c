#include "import/table.h"

#include "import/columns.h"

static void write_header(FILE *stream) {
    for (planet_text text = 0; text < TEXTS; text++) {
        fprintf(stream, "%s%s", text > 0 ? "," : "", text_columns[text]);
    }
    for (const number_column *column = number_columns; column < number_columns + NUMBERS;
         column++) {
        fprintf(stream, ",%s", column->name);
        if (column->qualified) {
            fprintf(stream, ",%serr1,%slim", column->name, column->name);
        }
    }
    fputc('\n', stream);
}

static void write_text(FILE *stream, const char *text) {
    if (*text) {
        fputc('"', stream);
        for (; *text; text++) {
            fputs(*text == '"' ? "\"\"" : (char[]){*text, '\0'}, stream);
        }
        fputc('"', stream);
    }
}

static void write_number(FILE *stream, const number_column *column, measure number) {
    fputc(',', stream);
    if (is_known(number)) {
        fprintf(stream, "%.15g", number.value);
    }
    if (column->qualified) {
        fputc(',', stream);
        if (number.error > 0) {
            fprintf(stream, "%.6g", number.error);
        }
        fputs(number.limit > 0 ? ",1" : number.limit < 0 ? ",-1" : ",", stream);
    }
}

void table_write(FILE *stream, const planet_list *list) {
    write_header(stream);
    for (int i = 0; i < list->count; i++) {
        for (planet_text text = 0; text < TEXTS; text++) {
            fputs(text > 0 ? "," : "", stream);
            write_text(stream, list->items[i].texts[text]);
        }
        for (planet_number number = 0; number < NUMBERS; number++) {
            write_number(stream, &number_columns[number], list->items[i].numbers[number]);
        }
        fputc('\n', stream);
    }
}
