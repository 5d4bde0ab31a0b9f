#include "ui/menu.h"

#include <stdio.h>

#include "base/text.h"
#include "core/geometry.h"

void menu_add(Menu *menu, const char *label, int id, int key)
{
    MenuItem *const item =
        label ? &menu->shown[menu->list.count++] : &menu->unseen[menu->unseen_count++];
    *item = (MenuItem){label, id, key};
}

static int find_key(const MenuItem *items, int count, int key)
{
    for (int i = 0; key != 0 && i < count; i++)
        if (items[i].key == key)
            return items[i].id;
    return MENU_NOTHING;
}

int menu_input(Menu *menu, const Input *input)
{
    int id = find_key(menu->shown, menu->list.count, input_key(input));
    if (id == MENU_NOTHING)
        id = find_key(menu->unseen, menu->unseen_count, input_key(input));
    if (id == MENU_NOTHING && list_input(&menu->list, input))
        id = menu->shown[menu->list.chosen].id;
    return id;
}

int menu_width(const Menu *menu)
{
    int width = 0;
    for (int i = 0; i < menu->list.count; i++)
        width = max_int(width, text_width(menu->shown[i].label));
    return width + 4;
}

static void label(const void *context, int index, char *text, size_t size)
{
    const Menu *const menu = context;
    snprintf(text, size, "%s %s", index == menu->list.chosen ? "▸" : " ", menu->shown[index].label);
}

void menu_paint(Menu *menu, Canvas *canvas, Area area)
{
    list_paint(&menu->list, canvas, area, label, menu);
}
